package doctool

import (
	"cmp"
	"context"

	"errand/internal/db"
	"errand/internal/document"
	"errand/internal/principal"
	"errand/internal/tool"
)

// recipient is a party, with what a person who approves a share can recognise it by.
type recipient struct {
	With string `json:"with"`
	Name string `json:"name"`
}

func recipientOf(p principal.Party) recipient { return recipient{p.Address(), p.Name} }

type findArgs struct {
	Query string `json:"query" jsonschema:"part of a name or of an email address"`
}

func (t tools) findRecipients() *tool.Tool {
	return tool.New("document_find_recipients", "Finds the users and groups that a document can be shared with. Use it when you know only a name.",
		func(ctx context.Context, call tool.Call, a findArgs) (tool.Result, error) {
			const limit = 25
			parties, err := t.docs.FindRecipients(ctx, call.Actor, a.Query, limit+1)
			found := struct {
				Items []recipient `json:"items"`
				More  bool        `json:"more_match,omitempty"`
			}{[]recipient{}, len(parties) > limit}
			for _, p := range parties[:min(len(parties), limit)] {
				found.Items = append(found.Items, recipientOf(p))
			}
			return tool.JSON(found, err)
		})
}

type shareArgs struct {
	Path       string         `json:"path" jsonschema:"the file, or a folder with all below it"`
	With       string         `json:"with" jsonschema:"a user's email address, group:NAME or everyone"`
	Permission document.Right `json:"permission,omitempty" enum:"view,download,edit" jsonschema:"view reads the text only, and is the default"`
}

type shared struct {
	Path string `json:"path"`
	recipient
	Permission document.Right `json:"permission"`
}

func (t tools) share() *tool.Tool {
	share := tool.New("document_share", "Gives a user or a group of this workspace access to a document. It sends them no message.",
		func(ctx context.Context, call tool.Call, a shareArgs) (tool.Result, error) {
			with, err := t.docs.Recipient(ctx, call.Actor, a.With)
			if err != nil {
				return tool.Result{}, err
			}
			return tool.Changing(func(tx *db.Tx) (shared, error) {
				share, err := t.docs.Share(ctx, tx, call.Actor, a.Path, with, cmp.Or(a.Permission, document.View))
				return shared{share.Path, recipientOf(with), share.Right}, err
			})
		})
	share.Destructive = true
	return share
}

package spec

import (
	"path"
	"slices"
	"strings"
)

// Watching is what the triggers on changes share.
type Watching struct {
	TriggerSettings
	Actions []string `json:"actions,omitempty" spec:"single,enum=created|updated|deleted|moved|renamed" doc:"The changes that count. Without it, all."`
	Grants  *Grants  `json:"grants,omitempty" doc:"For a change that an outsider's run made, what this run may reach besides what is watched."`
}

// FileChanged starts a run when a document changes.
type FileChanged struct {
	Path       string `json:"path,omitempty" spec:"shorthand" doc:"One document. It is still watched after a move or a rename."`
	Folder     string `json:"folder,omitempty" doc:"Instead of path, the folder whose files are watched."`
	Pattern    string `json:"pattern,omitempty" doc:"With folder, the names that count, such as *.pdf, in any case."`
	Subfolders bool   `json:"subfolders,omitempty" doc:"With folder, also the files in the folders below it."`
	Watching
}

func (f *FileChanged) validate(report reporter) {
	switch _, err := path.Match(f.Pattern, ""); {
	case given(f.Path != "", f.Folder != "") != 1 || f.Path != "" && (f.Pattern != "" || f.Subfolders):
		report("", "give either the path of one document, or a folder and perhaps a pattern")
	case strings.Contains(f.Path, "*"):
		report("path", `path is one document; for several, write {folder: Inbox, pattern: "*.pdf"}`)
	case err != nil || strings.Contains(f.Pattern, "/"):
		report("pattern", "a pattern is for a file's name, with * for any text, ? for one character and [a-z] for one of a range")
	}
}

// FolderChanged starts a run when anything below a folder changes.
type FolderChanged struct {
	Path string `json:"path" spec:"required,shorthand" doc:"The folder. / is all of the user's own documents."`
	Watching
}

// RecordChanged starts a run when a record changes.
type RecordChanged struct {
	Entity string   `json:"entity" spec:"required,shorthand" doc:"Whose records are watched."`
	Fields []string `json:"fields,omitempty" spec:"single" doc:"An update counts only if it changes one of these."`
	Watching
}

func (r *RecordChanged) check(c *checker) {
	c.reference("entity", KindEntity, r.Entity, "define it with kind: entity")
	for i, action := range r.Actions {
		if action == "moved" || action == "renamed" {
			c.report(index("actions", i), "a record is created, updated or deleted, and never %s", action)
		}
	}
	entity, _ := c.definition(KindEntity, r.Entity).(*Entity)
	if entity == nil || c.incomplete {
		return
	}
	var names []string
	for _, f := range entity.Fields {
		names = append(names, f.Name)
	}
	for i, field := range r.Fields {
		if !slices.Contains(names, field) {
			c.report(index("fields", i), "%s has no field %s; %s", r.Entity, quote(field), suggest(field, names))
		}
	}
}

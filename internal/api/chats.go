package api

import (
	"context"
	"math"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/app"
	"errand/internal/chat"
	"errand/internal/db"
	"errand/internal/document"
	"errand/internal/principal"
)

// maxMessageBody has room for the longest task, with JSON's escapes.
const maxMessageBody = 8 << 20

func (s *server) addChats() {
	op := runsArea.operation
	route(s, op("list-chats", http.MethodGet, "/chats", "List my chats, the latest used first"), s.listChats)
	route(s, answers(http.StatusCreated, op("create-chat", http.MethodPost, "/chats", "Start a chat")), s.createChat)
	route(s, op("get-chat", http.MethodGet, "/chats/{id}", "Get a chat and its documents"), s.getChat)
	route(s, op("rename-chat", http.MethodPatch, "/chats/{id}", "Rename a chat"), s.renameChat)
	route(s, op("delete-chat", http.MethodDelete, "/chats/{id}", "Erase a chat and the content of its runs"), s.deleteChat)
	route(s, op("add-chat-item", http.MethodPost, "/chats/{id}/items", "Let a chat's agents read a file or a folder"), s.addChatItem)
	route(s, op("remove-chat-item", http.MethodDelete, "/chats/{id}/items/{item}", "Take a file or a folder out of a chat"), s.removeChatItem)
	route(s, op("reset-chat", http.MethodPost, "/chats/{id}/reset", "Hide a chat's earlier messages from the model"), s.resetChat)
	route(s, op("list-chat-messages", http.MethodGet, "/chats/{id}/messages", "List a chat's messages and resets, newest first"), s.listChatMessages)
	send := answers(http.StatusAccepted, op("send-chat-message", http.MethodPost, "/chats/{id}/messages", "Send a message, and start its run"))
	send.MaxBodyBytes = maxMessageBody
	route(s, send, s.sendChatMessage)

	attach := answers(http.StatusCreated, documentsArea.operation("upload-chat-attachment", http.MethodPost, "/chats/attachments", "Store a file to attach, under a free name"))
	attach.RequestBody = &huma.RequestBody{Description: "The file's bytes, whatever the Content-Type.", Content: anyBytes()}
	route(s, attach, s.uploadAttachment)

	op = triggersArea.operation
	route(s, op("list-chat-schedules", http.MethodGet, "/chats/schedules", "List the schedules that I have made from chats"), s.listChatSchedules)
	route(s, answers(http.StatusCreated, op("schedule-chat", http.MethodPost, "/chats/schedules", "Send an agent a message at set times")), s.scheduleChat)
	route(s, op("delete-chat-schedule", http.MethodDelete, "/chats/schedules/{id}", "End a schedule that I have made from a chat"), s.deleteChatSchedule)
}

type listChatsInput struct {
	Paging
	Subject string `query:"subject" doc:"Only those about the document or folder with this id."`
}

func (s *server) listChats(ctx context.Context, in *listChatsInput) (*body[Page[chat.Chat]], error) {
	return paged(in.Paging, func(c chat.Chat) string { return c.Cursor },
		func(limit int) ([]chat.Chat, error) {
			return s.Chats.List(ctx, actorOf(ctx), in.Subject, in.Cursor, limit)
		})
}

type chatBody = body[*chat.WholeChat]

func (s *server) createChat(ctx context.Context, in *body[chat.NewChat]) (*chatBody, error) {
	return respond(s.Chats.Create(ctx, actorOf(ctx), in.Body))
}

func (s *server) getChat(ctx context.Context, in *ByID) (*chatBody, error) {
	return respond(s.Chats.Get(ctx, actorOf(ctx), in.ID))
}

func (s *server) deleteChat(ctx context.Context, in *ByID) (*struct{}, error) {
	return nil, s.Chats.Delete(ctx, actorOf(ctx), in.ID)
}

// changeChat answers with the chat as write leaves it.
func (s *server) changeChat(ctx context.Context, id, value string,
	write func(ctx context.Context, tx *db.Tx, actor principal.Actor, id, value string) error,
) (*chatBody, error) {
	if err := s.DB.Write(ctx, func(tx *db.Tx) error { return write(ctx, tx, actorOf(ctx), id, value) }); err != nil {
		return nil, err
	}
	return s.getChat(ctx, &ByID{id})
}

// ChatTitle is the body that renames a chat.
type ChatTitle struct {
	Title string `json:"title" maxLength:"200" pattern:"\\S" patternDescription:"not blank"`
}

// ChatDocument is the body that adds to a chat.
type ChatDocument struct {
	Document string `json:"document" minLength:"1" doc:"The id or path of a file or a folder."`
}

type chatInput[B any] struct {
	ByID
	Body B
}

func (s *server) renameChat(ctx context.Context, in *chatInput[ChatTitle]) (*chatBody, error) {
	return s.changeChat(ctx, in.ID, in.Body.Title, s.Chats.Rename)
}

func (s *server) addChatItem(ctx context.Context, in *chatInput[ChatDocument]) (*chatBody, error) {
	return s.changeChat(ctx, in.ID, in.Body.Document, s.Chats.AddItem)
}

type chatItemInput struct {
	ByID
	Item string `path:"item" doc:"The document's id."`
}

func (s *server) removeChatItem(ctx context.Context, in *chatItemInput) (*chatBody, error) {
	return s.changeChat(ctx, in.ID, in.Item, s.Chats.RemoveItem)
}

func (s *server) resetChat(ctx context.Context, in *ByID) (*chatBody, error) {
	if err := s.DB.Write(ctx, func(tx *db.Tx) error { return s.Chats.Reset(ctx, tx, actorOf(ctx), in.ID) }); err != nil {
		return nil, err
	}
	return s.getChat(ctx, in)
}

type chatMessagesInput struct {
	ByID
	Paging
}

func (s *server) listChatMessages(ctx context.Context, in *chatMessagesInput) (*body[Page[chat.TimelineEntry]], error) {
	before, err := in.number(math.MaxInt64)
	if err != nil {
		return nil, err
	}
	return paged(in.Paging, func(e chat.TimelineEntry) string { return strconv.FormatInt(e.Seq, 10) },
		func(limit int) ([]chat.TimelineEntry, error) {
			return s.Chats.History(ctx, actorOf(ctx), in.ID, before, limit)
		})
}

type sendChatInput struct {
	ByID
	IdempotencyKey string `header:"Idempotency-Key" maxLength:"255" doc:"Requests that share a key are one message."`
	Body           chat.NewMessage
}

func (s *server) sendChatMessage(ctx context.Context, in *sendChatInput) (*body[*chat.TimelineEntry], error) {
	return respond(s.Chats.Send(ctx, actorOf(ctx), in.ID, in.IdempotencyKey, in.Body))
}

type attachmentInput struct {
	Name string `query:"name" required:"true" minLength:"1" maxLength:"1000" doc:"The file's name."`

	Uploading
}

func (s *server) uploadAttachment(ctx context.Context, in *attachmentInput) (*body[document.Info], error) {
	return respond(s.store(ctx, &putDocumentInput{ByPath: ByPath{chat.AttachmentPath(in.Name)}, IfExists: document.FreeName, Uploading: in.Uploading}))
}

func (s *server) listChatSchedules(ctx context.Context, _ *struct{}) (*body[Page[*app.ChatSchedule]], error) {
	all, err := s.ChatSchedules(ctx, actorOf(ctx))
	return respond(Page[*app.ChatSchedule]{Items: all}, err)
}

func (s *server) scheduleChat(ctx context.Context, in *body[app.ChatTask]) (*body[*app.ChatSchedule], error) {
	return respond(s.ScheduleChat(ctx, actorOf(ctx), in.Body))
}

func (s *server) deleteChatSchedule(ctx context.Context, in *ByID) (*struct{}, error) {
	return nil, s.DeleteChatSchedule(ctx, actorOf(ctx), in.ID)
}

package agent

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"errand/internal/db"
	"errand/internal/egress"
	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/run"
	"errand/internal/secret"
	"errand/internal/session"
	"errand/internal/tool"
)

const (
	// MaxAttachment is the size of the largest attachment.
	MaxAttachment = 20 << 20
	// MaxAttachments is the most that one task may have.
	MaxAttachments = 10
	// maxEarlierMedia is how much of earlier exchanges' media is sent again.
	maxEarlierMedia = MaxAttachment
	fetchTimeout    = time.Minute
)

// Attachment is a file for a task: a link to it, or its content.
type Attachment struct {
	URL         string `json:"url,omitempty" doc:"A public link, or one on the agent's http_allowlist."`
	Data        []byte `json:"data,omitempty" doc:"The content, instead of a link."`
	Name        string `json:"name,omitempty" maxLength:"255"`
	ContentType string `json:"content_type,omitempty" doc:"Needed only where the content and the name do not show it."`
	// Unasked marks a file that came with a message from outside. If it cannot be read, the
	// model is told so, and the task still runs.
	Unasked bool `json:"-"`
}

// attach fetches and reads the files now, so that a bad one is the caller's
// error and a resumed run sees what the first attempt saw.
func (r *Runner) attach(ctx context.Context, a *compiled, req *run.Request, files []Attachment, secrets *secret.Set) error {
	if len(files) > MaxAttachments {
		return fmt.Errorf("%w: it has %d attachments, and the most is %d", ErrBadTask, len(files), MaxAttachments)
	}
	req.Blobs = map[string][]byte{}
	for i, file := range files {
		stored, content, err := r.readAttachment(ctx, a, file)
		if err != nil && file.Unasked && ctx.Err() == nil {
			stored = event.Attachment{Name: cmp.Or(file.Name, "attachment"), Size: len(file.Data), Blob: newBlobID()}
			content, err = fmt.Appendf(nil, "[It cannot be read: %v]", err), nil
		}
		if err != nil {
			return fmt.Errorf("%w: attachment %d: %w", ErrBadTask, i+1, err)
		}
		if stored.Name = secrets.Scrub(stored.Name); stored.ContentType == "" {
			content = []byte(secrets.Scrub(string(content)))
		}
		req.Task.Attachments, req.Blobs[stored.Blob] = append(req.Task.Attachments, stored), content
	}
	return nil
}

// copyAttachments gives a request its own copies of files that another run has.
func (r *Runner) copyAttachments(ctx context.Context, req *run.Request, from session.Session) (err error) {
	req.Task.Attachments, req.Blobs = slices.Clone(req.Task.Attachments), map[string][]byte{}
	for i, file := range req.Task.Attachments {
		id := newBlobID()
		if req.Blobs[id], err = r.sessions.Blob(ctx, from, file.Blob); err != nil {
			return err
		}
		req.Task.Attachments[i].Blob = id
	}
	return nil
}

func (r *Runner) readAttachment(ctx context.Context, a *compiled, file Attachment) (stored event.Attachment, content []byte, err error) {
	if (file.URL == "") == (len(file.Data) == 0) {
		return stored, nil, errors.New("give either url or data")
	}
	if file.URL != "" {
		if file, err = r.fetch(ctx, a, file); err != nil {
			return stored, nil, err
		}
	}
	if len(file.Data) > MaxAttachment {
		return stored, nil, fmt.Errorf("it is larger than %d MiB", MaxAttachment>>20)
	}
	stored = event.Attachment{Name: cmp.Or(file.Name, "attachment"), ContentType: mediaType(file), Size: len(file.Data), Blob: newBlobID()}
	if stored.ContentType != "" {
		return stored, file.Data, nil
	}
	document, err := r.documents.Read(ctx, stored.Name, file.ContentType, file.Data)
	if err != nil {
		return stored, nil, err
	}
	return stored, []byte(document.Text()), nil
}

func (r *Runner) fetch(ctx context.Context, a *compiled, file Attachment) (Attachment, error) {
	allow, err := egress.ParseAllowlist(append(slices.Clip(a.allowlist), "*"))
	if err != nil {
		return file, err
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	resp, err := r.egress.Do(ctx, egress.Request{URL: file.URL, Allow: allow, MaxBody: MaxAttachment})
	switch {
	case errors.Is(err, egress.ErrTooLarge):
		return file, fmt.Errorf("it is larger than %d MiB", MaxAttachment>>20)
	case err != nil:
		return file, err
	case resp.StatusCode != http.StatusOK:
		return file, fmt.Errorf("its link answered %d", resp.StatusCode)
	}
	file.Data, file.ContentType = resp.Body, cmp.Or(file.ContentType, resp.Header.Get("Content-Type"))
	file.Name = cmp.Or(file.Name, strings.Trim(path.Base(resp.URL.Path), "/."))
	return file, nil
}

// mediaType returns the type of an image, audio or video, and "" for other files.
func mediaType(file Attachment) string {
	// Text may start as media does: "BM" begins a bitmap.
	if utf8.Valid(file.Data) && !bytes.Contains(file.Data, []byte{0}) {
		return ""
	}
	// An image's first bytes settle its type, and labels are often wrong. Audio and
	// video share containers, so there the label says more.
	sniffed := http.DetectContentType(file.Data)
	if strings.HasPrefix(sniffed, "image/") {
		return sniffed
	}
	for _, label := range []string{file.ContentType, mime.TypeByExtension(path.Ext(file.Name)), strings.Replace(sniffed, "application/ogg", "audio/ogg", 1)} {
		label, _, _ = mime.ParseMediaType(label)
		if kind, _, _ := strings.Cut(label, "/"); kind == "image" || kind == "audio" || kind == "video" {
			return label
		}
	}
	return ""
}

// taskMessage is the run's first message.
func (w *work) taskMessage(ctx context.Context) (model.Message, error) {
	task := w.journal.Task
	message := model.Message{Role: model.RoleUser}
	var parts []string
	if task.Message != "" {
		parts = append(parts, task.Message)
	}
	if task.Input != nil {
		parts = append(parts, "Input:\n"+string(task.Input))
	}
	if task.Chat != nil {
		parts = append(parts, announceFiles(task.Chat.Attached)...)
	}
	for _, file := range task.Attachments {
		content, err := w.sessions.Blob(ctx, w.journal.Session, file.Blob)
		if err != nil {
			return message, err
		}
		if file.ContentType != "" {
			message.Media = append(message.Media, model.Media{Type: file.ContentType, Name: file.Name, Ref: file.Blob, Data: content})
			continue
		}
		text := tool.FirstChars(string(content), maxResult)
		if len(text) < len(content) {
			text += "\n\n[" + fmt.Sprintf(cutMark, 0, maxResult, utf8.RuneCount(content), file.Blob) + "]"
			w.hasCutResult = true
		}
		parts = append(parts, fmt.Sprintf("Attached file %q:\n%s", file.Name, text))
	}
	message.Text = strings.Join(parts, "\n\n")
	return message, nil
}

// loadEarlierMedia brings back the newest media of earlier exchanges.
func (w *work) loadEarlierMedia(ctx context.Context) error {
	room := maxEarlierMedia
	for _, exchange := range slices.Backward(w.earlier) {
		message := &exchange[0]
		for i := 0; i < len(message.Media) && room >= 0; i++ {
			data, err := w.sessions.Blob(ctx, w.journal.Session, message.Media[i].Ref)
			if err != nil && !db.NotFound(err) {
				return err
			}
			if room -= len(data); room >= 0 {
				message.Media[i].Data = data
			}
		}
		leaveOutMedia(message, func(m model.Media) bool { return m.Data == nil })
	}
	return nil
}

// leaveOutEarlierMedia reports whether there was any.
func (w *work) leaveOutEarlierMedia() (found bool) {
	for _, exchange := range w.earlier {
		found = found || len(exchange[0].Media) > 0
		leaveOutMedia(&exchange[0], func(model.Media) bool { return true })
	}
	return found
}

func leaveOutMedia(message *model.Message, leave func(model.Media) bool) {
	message.Media = slices.DeleteFunc(message.Media, func(m model.Media) bool {
		if leave(m) {
			message.Text += fmt.Sprintf("\n[%q was attached, and can no longer be shown.]", m.Name)
		}
		return leave(m)
	})
}

package api

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"errand/internal/announce"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/principal"
	"errand/internal/run"
)

// The page behind a mailed link. Mail scanners follow links, so only a POST decides.

var (
	//go:embed approval/page.html
	approvalHTML string
	//go:embed approval/page.css
	approvalCSS string

	approvalPage = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(approvalHTML)) })
)

const maxDecisionForm = 4 << 20

func (s *server) addApprovalPage() {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		s.handlePublic(method+" "+announce.LinkPath+"{token}", func(w http.ResponseWriter, r *http.Request) {
			view, err := s.approvalView(r)
			style := approvalCSS + ":root { --agent: " + cmp.Or(view.color, "var(--accent)") + "; }"
			policy := "default-src 'none'; style-src " + hashSource(style) + "; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			w.Header().Set("Content-Security-Policy", policy)
			w.Header().Set("Referrer-Policy", "no-referrer")
			w.Header().Set("Cache-Control", "no-store")
			if err != nil {
				problem := s.explain("approval-page", err)
				view.Problem = problem.Error()
				w.WriteHeader(problem.GetStatus())
			}
			view.Style = template.CSS(style)
			_ = approvalPage().Execute(w, view) // The client may have gone.
		})
	}
}

// approvalView takes the decision that a POST brings, and says how the request stands.
func (s *server) approvalView(r *http.Request) (approvalView, error) {
	ctx := r.Context()
	q, user, err := s.Announcer.Follow(ctx, r.PathValue("token"))
	if err != nil {
		return approvalView{Title: "There is nothing to decide"}, err
	}
	if r.Method == http.MethodPost {
		var decided *run.Question
		if decided, err = s.decideByForm(r, q, user); decided != nil {
			q = decided
		}
	}
	view := viewOf(q, s.labelOf(ctx, q.UserID))
	switch {
	case q.Decision != nil && q.DecidedBy != nil:
		view.close(*q.Decision, fmt.Sprintf("%s chose “%s” on %s.", s.labelOf(ctx, *q.DecidedBy), decisionLabels[*q.Decision], q.DecidedAt.Format(longTime)))
	case q.Decision != nil:
		view.close(*q.Decision, "There is nothing left to decide.")
	default:
		view.ask(q, user, r.PostForm)
	}
	if errors.Is(err, run.ErrDecided) {
		err = fault.Conflict("The request had been closed already, so your choice changed nothing.")
	}
	return view, err
}

func (s *server) labelOf(ctx context.Context, userID string) string {
	if user, err := s.People.User(ctx, userID); err == nil {
		return user.Label()
	}
	return userID
}

func (s *server) decideByForm(r *http.Request, q *run.Question, user *principal.User) (*run.Question, error) {
	form, err := intake.Read(r, maxDecisionForm)
	if err != nil {
		return nil, err
	}
	r.Body = io.NopCloser(bytes.NewReader(form))
	if err := r.ParseForm(); err != nil {
		return nil, huma.Error400BadRequest("The form cannot be read: " + err.Error())
	}
	// Browsers send every line break as CRLF.
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace
	decision := event.RequestDecided{Decision: event.Decision(r.PostForm.Get("decision")), Reason: plain(r.PostForm.Get("reason"))}
	edited := json.RawMessage(q.Editable)
	if edited == nil {
		edited = q.Arguments
	}
	for name, was := range gjson.ParseBytes(edited).ForEach {
		now, sent := r.PostForm[fieldPrefix+name.Str]
		if !sent || decision.Decision != event.Approve || plain(now[0]) == plain(textOf(was)) {
			continue
		}
		var value any = plain(now[0])
		if was.Type == gjson.Number {
			number := strings.TrimSpace(now[0])
			if value = json.RawMessage(number); !gjson.Valid(number) || gjson.Parse(number).Type != gjson.Number {
				return nil, fault.Invalid("%s must be a number written like 1234.50. Nothing has been decided.", fieldLabel(name.Str))
			}
		}
		edited, _ = sjson.SetBytes(edited, ":"+gjson.Escape(name.Str), value) // Only a malformed path fails.
		decision.Arguments = edited
	}
	return s.Agents.Decide(r.Context(), user, q.ID, decision)
}

// hashSource is how a content security policy permits one inline style.
func hashSource(text string) string {
	hash := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
}

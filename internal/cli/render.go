package cli

import (
	"cmp"
	"fmt"
	"strings"

	"errand/internal/event"
	"errand/internal/run"
)

// renderer writes a model's text to standard output and all else to standard
// error, so that the text can be piped.
type renderer struct {
	sys      System
	terminal bool
	dim      bool
	// text is what has been written of the current turn.
	text strings.Builder
	// started holds the steps whose call has been shown.
	started map[string]bool
}

func newRenderer(sys System) *renderer {
	return &renderer{sys: sys, terminal: isTerminal(sys.Out), dim: isTerminal(sys.Err) && sys.Env("NO_COLOR") == "", started: map[string]bool{}}
}

func (r *renderer) event(ev event.Event) {
	switch data := ev.Data.(type) {
	case *event.Delta:
		r.write(data.Text)
	case *event.Snapshot:
		// A terminal cannot take text back, so a turn that starts over gets a new line.
		rest, continues := strings.CutPrefix(data.Text, r.text.String())
		if !continues {
			r.endTurn()
		}
		r.write(rest)
	case *event.ModelCall:
		r.endTurn()
	case *event.ModelFailed:
		r.note("! %s, attempt %d: %s", data.Model, data.Attempt.Attempt, excerpt(data.Error))
	case *event.ToolStarted:
		r.started[ev.Step] = true
		r.note("→ %s %s", data.Tool, excerpt(string(data.Arguments)))
	case *event.ToolFinished:
		if !r.started[ev.Step] {
			r.note("→ %s %s", data.Tool, excerpt(string(data.Arguments)))
		}
		mark := "←"
		if data.IsError {
			mark = "✗"
		}
		if data.StandIn == event.Listed {
			r.note("%s %s was listed, not made", mark, data.Tool)
			break
		}
		how := milliseconds(data.DurationMS)
		if data.StandIn == event.Recorded {
			how = "recorded, not made"
		}
		r.note("%s %s %s (%s)", mark, data.Tool, excerpt(data.Result), how)
	case *event.ChildStarted:
		r.note("  %s is on it, in run %s", data.Agent, data.ChildID)
	case *event.RequestOpened:
		r.note("? %s %s: %s", data.Tool, excerpt(string(data.Arguments)), strings.ReplaceAll(string(data.Kind), "_", " "))
	case *event.RequestDecided:
		r.note("  decided: %s", data.Decision)
	case *event.StepStarted:
		r.note("· %s", ev.Step)
	case *event.StepRetrying:
		r.note("! %s, attempt %d: %s", ev.Step, data.Attempt, excerpt(data.Error))
	case *event.StepFinished:
		r.note("%s %s %s (%s)", stepMarks[data.Status], ev.Step, excerpt(cmp.Or(data.Error, string(data.Output), string(data.Status))), milliseconds(data.DurationMS))
	case *event.LimitReached:
		r.note("! reached %s", data.Limit)
	}
}

var stepMarks = map[event.StepStatus]string{event.StepSucceeded: "✓", event.StepFailed: "✗", event.StepSkipped: "-", event.StepStopped: "-"}

func nameOf(workflow, agent string) string { return strings.Trim(workflow+"/"+agent, "/") }

func (r *renderer) write(text string) {
	r.text.WriteString(text)
	if r.terminal {
		text = printable(text)
	}
	say(r.sys.Out, "%s", text)
}

func (r *renderer) endTurn() {
	if r.text.Len() > 0 && !strings.HasSuffix(r.text.String(), "\n") {
		say(r.sys.Out, "\n")
	}
	r.text.Reset()
}

func (r *renderer) note(format string, args ...any) {
	line := printable(fmt.Sprintf(format, args...))
	if r.dim {
		line = "\x1b[2m" + line + "\x1b[0m"
	}
	say(r.sys.Err, "%s\n", line)
}

func (r *renderer) summary(ended *run.Run) {
	r.endTurn()
	for _, citation := range ended.Citations {
		r.note("source: %s %s", citation.URL, citation.Title)
	}
	if ended.DryRun {
		r.note("This was a dry run. It would have made %s.", count(int64(len(ended.ListedWrites)), "write"))
	}
	for _, write := range ended.ListedWrites {
		r.note("  %s %s", write.Tool, write.Arguments)
	}
	parts := []string{outcome(ended), ended.Model, count(ended.Turns, "turn"), count(ended.ToolCalls, "tool call")}
	if ended.Agent == "" {
		if parts = []string{parts[0], parts[3]}; ended.Output != nil {
			r.write(*ended.Output)
			r.endTurn()
		}
	}
	if u := ended.Usage; u.InputTokens+u.OutputTokens > 0 {
		parts = append(parts, fmt.Sprintf("%d tokens in, %d out", u.InputTokens, u.OutputTokens))
		if u.CostUSD != nil {
			parts = append(parts, fmt.Sprintf("$%.4f", *u.CostUSD))
		}
	}
	if ended.DurationMS != nil {
		parts = append(parts, milliseconds(*ended.DurationMS))
	}
	r.note("%s", strings.Join(parts, " · "))
	if ended.Error != nil {
		say(r.sys.Err, "errand: %s\n", printable(*ended.Error))
	}
}

func outcome(r *run.Run) string {
	if by := r.StoppedBy; by != nil && *by != event.StopCompleted && *by != event.StopCancelled && *by != event.StopError {
		return fmt.Sprintf("%s (%s)", r.Status, *by)
	}
	return string(r.Status)
}

// describeQuestion shows the arguments whole: nobody should decide on an excerpt.
func describeQuestion(q *run.Question) string {
	if q.Kind == event.Approval {
		text := fmt.Sprintf("%s wants to call %s with\n  %s", nameOf(q.Workflow, q.Agent), q.Tool, q.Arguments)
		if q.Reason != "" {
			text += "\n" + q.Reason
		}
		if q.Editable != nil {
			text += fmt.Sprintf("\nAn edit replaces\n  %s", q.Editable)
		}
		return printable(text)
	}
	return printable(fmt.Sprintf("%s called %s with\n  %s\nand the outcome is unknown: %s", nameOf(q.Workflow, q.Agent), q.Tool, q.Arguments, q.Reason))
}

package agent

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"errand/internal/event"
	"errand/internal/expr"
	"errand/internal/run"
	"errand/internal/spec"
)

// admit finds the call's tool and works out its final arguments. It returns a
// result only for a call that goes no further.
func (w *work) admit(c *toolCall, written string, allowed bool) *event.ToolFinished {
	// A repeated key is refused: a check and a tool might each read a different one.
	arguments := jsontext.Value(cmp.Or(strings.TrimSpace(written), "{}"))
	syntaxErr := arguments.Compact(jsontext.AllowDuplicateNames(false))
	if c.Arguments = json.RawMessage(arguments); syntaxErr != nil {
		c.Arguments = gjson.AppendJSONString(nil, written)
	}
	c.tool = w.lookUp(c.ToolCall)
	switch {
	case !allowed:
		return c.skipped("the run has reached its limit of tool calls")
	case c.tool == nil:
		return c.failed("There is no tool named %q. %s", c.Tool, w.toolHint(c.Tool))
	case syntaxErr != nil:
		return c.failed("The arguments are not valid JSON (%v). Call the tool again with one JSON object.", syntaxErr)
	case arguments.Kind() != '{':
		return c.failed("The arguments are not a JSON object. Call the tool again with one.")
	}
	// Expressions can give another value now. What was shown or sent before stands.
	if started := run.Last[*event.ToolStarted](w.journal, c.step); started != nil {
		c.Arguments = started.Arguments
		if decided := run.Last[*event.RequestDecided](w.journal, c.approvalStep()); decided != nil {
			c.edit = decided.Arguments
		}
		return nil
	}
	if shown := run.Last[*event.RequestOpened](w.journal, c.approvalStep()); shown != nil {
		c.Arguments = shown.Arguments
		return nil
	}
	return w.complete(c)
}

// complete checks what the model wrote, removes never_send from it and adds the
// fixed arguments.
func (w *work) complete(c *toolCall) *event.ToolFinished {
	t, args := c.tool, c.tool.shown(c.Arguments)
	if missing := t.missing(args); missing != nil {
		return c.failed("The call was not sent, because it lacks %s. Ask the user for that, and do not make it up.", strings.Join(missing, " and "))
	}
	if err := t.asked.Validate(args); err != nil {
		return c.failed("The call was not made, because its arguments are wrong: %v", err)
	}
	args = args.redacted(w.journal.Redactor, t.sends)

	if t.fixed != nil {
		// What the owner wrote stands, but a message can be made of the model's words.
		plain, outgoing := w.callScope(w.agent, args), w.callScope(w.agent, args.redacted(w.journal.Redactor, t.guards))
		for _, fixed := range t.fixed {
			scope := plain
			if t.sends(fixed.name) {
				scope = outgoing
			}
			value, err := fixed.render(scope)
			if err != nil {
				return c.failed("The call was not made, because its fixed argument %s has no value: %v", fixed.name, err)
			}
			args = args.with(fixed.name, value)
		}
	}
	c.withExtras = args
	for _, name := range t.extras {
		args = args.without(name)
	}
	if c.Arguments = json.RawMessage(args); t.fixed != nil {
		if err := t.whole.Validate(args); err != nil {
			return c.failed("The call was not made, because the tool's fixed arguments are wrong: %v", err)
		}
	}
	return nil
}

func (w *work) callScope(a *compiled, args object) expr.Scope {
	scope := a.scope(w.journal.ID, w.journal.Task)
	if w.use != nil {
		maps.Copy(scope.Vars, w.use.Vars)
	}
	scope.Vars["args"] = json.RawMessage(args)
	return scope
}

// shown returns the arguments that are the model's to see and set.
func (t *boundTool) shown(all json.RawMessage) object {
	args := object(all)
	for _, fixed := range t.fixed {
		args = args.without(fixed.name)
	}
	return args
}

// missing lists the required values that a call to a user's own tool lacks.
func (t *boundTool) missing(args object) (names []string) {
	if !t.binding.IsWebhook() && t.binding.Parameters == nil {
		return nil
	}
	for _, name := range required(t.offer.Schema) {
		value := args.get(name)
		// A full schema says for itself whether null or empty text will do.
		blank := value.Type == gjson.Null || value.Type == gjson.String && strings.TrimSpace(value.Str) == ""
		if !value.Exists() || blank && t.binding.InputSchema == nil {
			names = append(names, name)
		}
	}
	return names
}

// guards reports whether never_send applies to an argument, should it go out.
func (t *boundTool) guards(name string) bool { return !slices.Contains(t.binding.Unredacted, name) }

// sends reports whether an argument goes out, and never_send applies to it.
func (t *boundTool) sends(name string) bool { return t.Sends != nil && t.Sends(name) && t.guards(name) }

// leaves is like sends, but also counts an argument that goes out inside a fixed one.
func (t *boundTool) leaves(name string) bool {
	return t.sends(name) || t.guards(name) && slices.ContainsFunc(t.fixed, func(f fixedArgument) bool { return t.sends(f.name) && f.reads(name) })
}

func (w *work) toolHint(wrong string) string {
	var names []string
	for _, offer := range w.offered() {
		names = append(names, offer.Name)
	}
	if len(names) == 0 {
		return "You have no tools."
	}
	if nearest := spec.Nearest(wrong, names); nearest != "" {
		return fmt.Sprintf("Did you mean %q?", nearest)
	}
	return "Your tools are: " + strings.Join(names, ", ") + "."
}

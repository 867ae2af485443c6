package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"errand/internal/spec"
)

// Workflow returns a flowchart. Dotted arrows are what happens when a step fails.
func Workflow(w *spec.Workflow) string {
	c := &flowchart{}
	c.WriteString("flowchart TD\n")
	var in []way
	for _, t := range w.Triggers {
		lines := slices.CompactFunc([]string{t.Settings().Name, t.Kind()}, strings.EqualFold)
		in = append(in, way{from: c.node("([", "])", nil, lines...)})
	}
	if in == nil {
		in = []way{{from: c.node("([", "])", nil, "Start")}}
	}
	c.node("([", "])", c.sequence(w.Steps, in), "Done")
	if c.failures != nil {
		c.node("([", "])", c.failures, "Failed")
	}
	return c.String()
}

func (c *flowchart) sequence(steps []spec.Step, in []way) []way {
	for i := range steps {
		in = c.step(&steps[i], in)
	}
	return in
}

func (c *flowchart) step(s *spec.Step, in []way) (out []way) {
	if s.If != "" {
		test := c.node("{", "}", in, s.If)
		in, out = []way{{from: test, label: "yes"}}, []way{{from: test, label: "no"}}
	}
	draw := func() { out = append(out, c.body(s, in)...) }
	if !s.Optional {
		draw()
		return out
	}
	caught := c.catch("fails, and the run goes on", draw)
	return append(out, caught...)
}

// catch returns the failures of what draw draws, instead of letting them end the run.
func (c *flowchart) catch(saying string, draw func()) (caught []way) {
	before := len(c.failures)
	draw()
	for _, w := range c.failures[before:] {
		caught = append(caught, way{w.from, saying, true})
	}
	if c.failures = c.failures[:before]; before == 0 {
		c.failures = nil
	}
	return caught
}

func (c *flowchart) body(s *spec.Step, in []way) (out []way) {
	switch s.Kind() {
	case spec.StepGroup:
		return c.sequence(s.Steps, in)
	case spec.StepRouter:
		router := c.node("{", "}", in, s.Name)
		for _, route := range s.Router {
			out = append(out, c.sequence(route.Steps, []way{{from: router, label: route.Label()}})...)
		}
		if s.Router[len(s.Router)-1].When != "" {
			out = append(out, way{from: router, label: "otherwise"})
		}
		return out
	case spec.StepParallel:
		fork := c.node("[/", `\]`, in, s.Name, "side by side")
		for i := range s.Parallel {
			out = append(out, c.step(&s.Parallel[i], []way{{from: fork}})...)
		}
		return []way{{from: c.node(`[\`, "/]", out, "join")}}
	case spec.StepForEach, spec.StepLoop:
		return c.repeat(s, in)
	}
	open, shut, detail := shape(s)
	id := c.node(open, shut, in, s.Name, detail)
	switch {
	case s.Kind() == spec.StepApprove && s.Approval.OnReject != spec.Continue:
		c.failures = append(c.failures, way{id, "rejected", true})
		return []way{{from: id, label: "approved"}}
	case s.Retry != nil:
		c.failures = append(c.failures, way{id, fmt.Sprintf("fails %d times", s.Retry.Times+1), true})
	case s.Tool != "" || s.Agent != nil || s.AI != nil || s.Workflow != "":
		c.failures = append(c.failures, way{id, "", true})
	}
	return []way{{from: id}}
}

func (c *flowchart) repeat(s *spec.Step, in []way) []way {
	detail, each, exit := fmt.Sprintf("for each, %d at a time", max(s.Concurrency, 1)), "item", "all done"
	if s.Loop != nil {
		detail, each, exit = fmt.Sprintf("up to %d rounds", s.Loop.Max), "round", cmp.Or(s.Loop.Until, exit)
	}
	head := c.node("{{", "}}", in, s.Name, detail)
	draw := func() { c.arrive(c.sequence(s.Steps, []way{{from: head, label: each}}), head) }
	if s.OnError == spec.Continue {
		c.arrive(c.catch("fails, and the rest go on", draw), head)
	} else {
		draw()
	}
	if s.Loop != nil && s.Loop.Until != "" && s.OnLimit != spec.Continue {
		c.failures = append(c.failures, way{head, "out of rounds", true})
	}
	return []way{{from: head, label: exit}}
}

func shape(s *spec.Step) (open, shut, detail string) {
	switch kind := s.Kind(); kind {
	case spec.StepAgentRun:
		return "(", ")", "agent " + s.Agent.Use
	case spec.StepAI:
		return "(", ")", "AI text"
	case spec.StepWorkflow:
		return "[[", "]]", "workflow " + s.Workflow
	case spec.StepTool:
		return "[", "]", s.Tool
	case spec.StepApprove:
		return "[/", "/]", "a person approves"
	case spec.StepMemory:
		return "[(", ")]", s.Memory.Action + " memory"
	case spec.StepDelay:
		return "[", "]", "wait " + s.Delay
	default:
		return "[", "]", string(kind)
	}
}

//go:build unix

package faults

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
)

// The work that the fault test gives its cluster, and the world in which that has effects.

const faultDefinitions = `
- {kind: connection, name: mock, provider: openai-compatible, base_url: "MODEL"}
- {kind: price, name: capped, model: mock/capped, input: 3, output: 15}
- {kind: entity, name: receipts, fields: [name]}
- &agent {kind: agent, name: pay, model: mock/pay, instructions: Work., http_allowlist: ["HOST"], tools: [http_post, entity_create]}
- {<<: *agent, name: capped, model: mock/capped, budget: {per_day: 1000000}}
- {<<: *agent, name: upsert, model: mock/upsert, tools: [{use: http_post, idempotent: true}, http_get]}
- {<<: *agent, name: approve, model: mock/approve, tools: [{use: http_post, approval: required}]}
- {<<: *agent, name: remember, model: mock/remember, memory: {window: 2}}
- {<<: *agent, name: delegate, model: mock/delegate, tools: [{agent: pay}, entity_create]}
- kind: workflow
  name: flow
  http_allowlist: ["HOST"]
  steps:
    - name: Both
      parallel:
        - {name: Pay, tool: http_post, args: {url: "http://HOST/unsafe/{{ $input.name }}"}}
        - {name: Note, tool: entity_create, args: {entity: receipts, fields: {name: "{{ $input.name }}"}}}
    - {name: Rest, delay: 100ms}
    - name: Each
      for_each: [a, b]
      steps: [{name: Child, agent: pay, prompt: "{{ $input.name }}{{ $item }}"}]
`

// order is one run that a client wants, and what must come of it.
type order struct {
	name, kind string
	// memoryKey is set if the run must follow the one named after, which may be none.
	memoryKey, after string
	// ids holds each run id that was acknowledged for it.
	ids []string
}

var orderKinds = []string{"pay", "capped", "upsert", "approve", "remember", "delegate", "flow"}

// effects returns the requests and the records that the run must make, and its number of children.
func (o *order) effects(w *world) (requests, records []string, children int) {
	switch o.kind {
	case "upsert":
		return []string{"/idempotent/" + o.name}, nil, 0
	case "approve", "remember":
		if o.kind == "approve" && w.rejects("/unsafe/"+o.name) {
			return nil, nil, 0
		}
		return []string{"/unsafe/" + o.name}, nil, 0
	case "delegate":
		return []string{"/unsafe/" + o.name + "a"}, []string{o.name, o.name + "a"}, 1
	case "flow":
		records, children = []string{o.name, o.name + "a", o.name + "b"}, 2
	default:
		records = []string{o.name}
	}
	for _, name := range records {
		requests = append(requests, "/unsafe/"+name)
	}
	return requests, records, children
}

// world is the model, and the API that counts effects. Its choices come from the seed and
// what they concern, so they do not depend on the order in which things happen.
type world struct {
	seed uint64
	url  string

	mu sync.Mutex
	// keys holds the Idempotency-Key of each request for a path.
	keys map[string][]string
	// retries counts the person's decisions to send a path again, and asked the model's requests for a turn.
	retries, asked map[string]int
	tally          map[string]int
}

func newWorld(t *testing.T, e *apptest.Errand, seed uint64) *world {
	w := &world{seed: seed, keys: map[string][]string{}, retries: map[string]int{}, asked: map[string]int{}, tally: map[string]int{}}
	server := httptest.NewServer(w)
	t.Cleanup(server.Close)
	w.url = server.URL
	e.Model.Play(w.reply)
	e.Apply(strings.NewReplacer("MODEL", e.Model.URL, "HOST", strings.TrimPrefix(w.url, "http://")).Replace(faultDefinitions))
	return w
}

func (w *world) dice(about ...any) *rand.Rand {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, about...)
	return rand.New(rand.NewPCG(w.seed, hash.Sum64()))
}

func (w *world) locked(do func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	do()
}

// note counts something for the summary.
func (w *world) note(what string) { w.locked(func() { w.tally[what]++ }) }

func (w *world) count(what string) (n int) {
	w.locked(func() { n = w.tally[what] })
	return n
}

func (w *world) rejects(path string) bool { return w.dice("reject", path).IntN(4) == 0 }

const writesReceived = "API: writes received"

// ServeHTTP has its effect first and answers later, so that faults find calls under way.
func (w *world) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	var nth int
	if r.Method == http.MethodPost {
		w.locked(func() {
			w.keys[r.URL.Path] = append(w.keys[r.URL.Path], r.Header.Get("Idempotency-Key"))
			nth = len(w.keys[r.URL.Path])
		})
		w.note(writesReceived)
	}
	dice := w.dice(r.URL.Path, nth)
	time.Sleep(time.Duration(dice.IntN(300)) * time.Millisecond)
	if nth > 0 && dice.IntN(30) == 0 {
		w.note("API: answers dropped")
		panic(http.ErrAbortHandler)
	}
	_, _ = out.Write([]byte("ok"))
}

// reply fails at most twice for a turn, which retries must hide: every run has to succeed.
func (w *world) reply(r *modeltest.Request) modeltest.Reply {
	said := r.Texts("user")
	name, _, _ := strings.Cut(said[len(said)-1], "\n")
	turn, nth := fmt.Sprint(name, "/", r.Turn()), 0
	w.locked(func() { w.asked[turn]++; nth = w.asked[turn] })
	dice := w.dice(turn, nth)
	time.Sleep(time.Duration(dice.IntN(100)) * time.Millisecond)
	if nth <= 2 {
		switch dice.IntN(50) {
		case 0:
			w.note("model: 500")
			return modeltest.Fail(http.StatusInternalServerError)
		case 1:
			w.note("model: 429")
			return modeltest.Reply{Status: http.StatusTooManyRequests, RetryAfter: "1"}
		case 2:
			w.note("model: stream cut")
			return modeltest.Reply{Text: "Half a", BreakOff: true}
		case 3:
			w.note("model: silent for 2 s, then cut")
			time.Sleep(2 * time.Second)
			return modeltest.Reply{BreakOff: true}
		}
	}

	pay := modeltest.Call("http_post", modeltest.Args{"url": w.url + "/unsafe/" + name})
	record := modeltest.Call("entity_create", modeltest.Args{"entity": "receipts", "fields": modeltest.Args{"name": name}})
	done := modeltest.Say("Done.")
	switch r.Model {
	case "upsert":
		return modeltest.Turns(modeltest.Call("http_post", modeltest.Args{"url": w.url + "/idempotent/" + name}),
			modeltest.Call("http_get", modeltest.Args{"url": w.url + "/read"}), done)(r)
	case "approve":
		return modeltest.Turns(pay, done)(r)
	case "remember":
		if len(said) > 1 {
			done = modeltest.Say("After " + said[len(said)-2])
		}
		return modeltest.Turns(pay, done)(r)
	case "delegate":
		return modeltest.Turns(modeltest.Together(modeltest.Call("pay", modeltest.Args{"task": name + "a"}), record), done)(r)
	default:
		return modeltest.Turns(pay, record, done)(r)
	}
}

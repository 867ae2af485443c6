//go:build unix

package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"errand/internal/apptest"
	"errand/internal/event"
)

// callers are the fault test's clients and its person. They know nothing of the faults.
type callers struct {
	*world
	t    *testing.T
	urls [3]atomic.Pointer[string]
	// lanes send their orders one after another. Each has a memory key, so that key has an order of arrival.
	lanes  []chan *order
	last   []string
	orders []*order
	// unsent counts the orders that have not been acknowledged.
	unsent atomic.Int64
	client http.Client
}

func (c *callers) start(lanes int) {
	ctx, stop := context.WithCancel(c.t.Context())
	var all sync.WaitGroup
	c.t.Cleanup(func() { stop(); all.Wait() })
	c.client = http.Client{Timeout: 4 * time.Second, Transport: &http.Transport{MaxIdleConnsPerHost: lanes}}
	c.last = make([]string, lanes)
	for range lanes {
		lane := make(chan *order, *faultRuns)
		c.lanes = append(c.lanes, lane)
		all.Go(func() {
			for {
				select {
				case o := <-lane:
					c.send(ctx, o)
					c.unsent.Add(-1)
				case <-ctx.Done():
					return
				}
			}
		})
	}
	all.Go(func() { c.decideAll(ctx) })
}

// order has n more runs started, and does not wait for that.
func (c *callers) order(n int) {
	for range n {
		o := &order{name: fmt.Sprint("r", len(c.orders))}
		dice := c.dice(o.name)
		lane := len(c.orders) % len(c.lanes)
		if o.kind = orderKinds[dice.IntN(len(orderKinds))]; o.kind == "remember" {
			lane = dice.IntN(len(c.lanes) / 4)
			o.memoryKey, o.after, c.last[lane] = fmt.Sprint("lane-", lane), c.last[lane], o.name
		}
		c.orders = append(c.orders, o)
		c.unsent.Add(1)
		c.lanes[lane] <- o
	}
}

func (c *callers) send(ctx context.Context, o *order) {
	dice := c.dice("send", o.name)
	path, body := "/agents/"+o.kind+"/runs", apptest.Object{"message": o.name, "memory_key": o.memoryKey}
	if o.kind == "flow" {
		path, body = "/workflows/flow/runs", apptest.Object{"input": apptest.Object{"name": o.name}}
	}
	body["wait"], body["wait_seconds"] = dice.IntN(8) == 0, 0.3
	// Some clients send again though they were answered.
	for range 1 + dice.IntN(10)/9 {
		if status, answer := c.call(ctx, http.MethodPost, path, body, o.name); ctx.Err() == nil {
			assert.Contains(c.t, []int{http.StatusOK, http.StatusAccepted}, status, answer.Raw)
			o.ids = append(o.ids, answer.Get("id").Str)
		}
	}
}

// call tries one node after another until one gives an answer that is final.
func (c *callers) call(ctx context.Context, method, path string, body any, key string) (int, gjson.Result) {
	content, _ := json.Marshal(body)
	for node := rand.IntN(len(c.urls)); ctx.Err() == nil; node++ {
		req, _ := http.NewRequestWithContext(ctx, method, *c.urls[node%len(c.urls)].Load()+"/api/v1"+path, bytes.NewReader(content))
		req.Header = http.Header{"Authorization": {"Bearer " + apptest.Token}, "Content-Type": {"application/json"}, "Idempotency-Key": {key}}
		resp, err := c.client.Do(req)
		var answer []byte
		if err == nil {
			answer, err = io.ReadAll(resp.Body)
			_ = resp.Body.Close()
		}
		switch {
		case err != nil:
			c.note("clients: no answer")
		case resp.StatusCode == http.StatusServiceUnavailable || resp.StatusCode == http.StatusTooManyRequests:
			c.note(fmt.Sprint("clients: ", resp.StatusCode))
			assert.NotEmpty(c.t, resp.Header.Get("Retry-After"), "%s", answer)
		default:
			return resp.StatusCode, gjson.ParseBytes(answer)
		}
		time.Sleep(100 * time.Millisecond)
	}
	return 0, gjson.Result{}
}

// decideAll is the person, who answers each request once.
func (c *callers) decideAll(ctx context.Context) {
	var answers sync.WaitGroup
	defer answers.Wait()
	for seen := map[string]bool{}; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		_, open := c.call(ctx, http.MethodGet, "/approvals?limit=200", nil, "")
		for _, q := range open.Get("items").Array() {
			if id := q.Get("id").Str; !seen[id] {
				seen[id] = true
				decision := c.decision(event.RequestKind(q.Get("kind").Str), strings.TrimPrefix(q.Get("arguments.url").Str, c.url))
				c.note("person: " + q.Get("kind").Str + ", " + string(decision))
				answers.Go(func() {
					// A 409 follows a decision whose answer was lost.
					if status, answer := c.call(ctx, http.MethodPost, "/approvals/"+id, apptest.Object{"decision": decision}, ""); ctx.Err() == nil {
						assert.Contains(c.t, []int{http.StatusOK, http.StatusConflict}, status, answer.Raw)
					}
				})
			}
		}
	}
}

// decision looks at whether a call arrived, and has some that did sent again all the same.
func (c *callers) decision(kind event.RequestKind, path string) (decision event.Decision) {
	if kind == event.Approval {
		return map[bool]event.Decision{true: event.Reject, false: event.Approve}[c.rejects(path)]
	}
	c.locked(func() {
		arrived := len(c.keys[path])
		if decision = event.CountDone; arrived == 0 || c.dice("retry", path, arrived).IntN(5) == 0 {
			decision = event.Retry
			c.retries[path]++
			c.tally["person: retries of a call that had arrived"] += min(arrived, 1)
		}
	})
	return decision
}

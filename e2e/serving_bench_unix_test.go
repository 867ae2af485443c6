//go:build unix

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"errand/internal/api"
	"errand/internal/footprint"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

// BenchmarkServing reports the CPU of a run through each endpoint, over that of the same run
// through the runs API. The endpoints take turns, so that other load weighs on all alike.
// The usual run calls a scripted model over HTTP, a tool and the model again. The least is one
// turn of a replay, which hides none of an endpoint's own cost.
func BenchmarkServing(b *testing.B) {
	const (
		chat     = `{"model":"desk","messages":[{"role":"user","content":"Report."}]`
		mcp      = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"desk","arguments":{"message":"Report."}`
		runs     = "/api/v1/agents/desk/runs"
		eachTurn = 64
		atOnce   = 32
	)
	footprint.Pace() // As errand serve does.
	ways := []struct{ name, over, path, accept, body string }{
		{"runs", "", runs, "application/json", `{"message":"Report."}`},
		{"openai", "runs", "/v1/chat/completions", "application/json", chat + "}"},
		{"mcp", "runs", "/mcp", "application/json, text/event-stream", mcp + "}}"},
		{"events", "", runs, "text/event-stream", `{"message":"Report."}`},
		{"openai-stream", "events", "/v1/chat/completions", "application/json", chat + `,"stream":true}`},
		{"mcp-progress", "runs", "/mcp", "application/json, text/event-stream", mcp + `,"_meta":{"progressToken":1}}}`},
	}
	for _, load := range []struct{ name, model string }{{"usual", "mock/main"}, {"least", "own/model"}} {
		b.Run(load.name, func(b *testing.B) {
			model := modeltest.New(b)
			model.Turns(modeltest.Call("calculator", modeltest.Args{"expression": "1+1"}), modeltest.Say("All is well."))
			a := openWith(b, nil, "---\n[{kind: agent, name: desk, instructions: Help., model: "+load.model+", tools: [calculator]},"+
				"{kind: connection, name: mock, provider: openai-compatible, base_url: '"+model.URL+"'},"+
				"{kind: connection, name: own, provider: replay, recording: {task: Report., turns: [{text: All is well.}]}}]")
			require.NoError(b, a.Work(b.Context()))
			server := httptest.NewServer(api.New(a, api.Config{AdminToken: "token"}))
			defer server.Close()
			client := server.Client()
			client.Transport.(*http.Transport).MaxIdleConnsPerHost = atOnce
			cpu, order := map[string]time.Duration{}, rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				order.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
				for _, way := range ways {
					before := testenv.CPU(b)
					var clients errgroup.Group
					clients.SetLimit(atOnce)
					for range eachTurn {
						clients.Go(func() error { return postForAnswer(b.Context(), client, server.URL+way.path, way.accept, way.body) })
					}
					require.NoError(b, clients.Wait())
					cpu[way.name] += testenv.CPU(b) - before
				}
			}
			for _, way := range ways {
				if way.over == "" {
					b.ReportMetric(cpu[way.name].Seconds()*1000/float64(b.N*eachTurn), way.name+"-cpu-ms")
				} else {
					b.ReportMetric(float64(cpu[way.name])/float64(cpu[way.over]), way.name+"/"+way.over)
				}
			}
		})
	}
}

func postForAnswer(ctx context.Context, client *http.Client, url, accept, body string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	req.Header = http.Header{"Authorization": {"Bearer token"}, "Content-Type": {"application/json"}, "Accept": {accept}, "Mcp-Session-Id": {"s"}}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	answer, err := io.ReadAll(resp.Body)
	if err == nil && !bytes.Contains(answer, []byte("well.")) {
		return fmt.Errorf("%s gave no answer: %s", url, answer)
	}
	return err
}

//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"errand/internal/api"
	"errand/internal/testenv"
	"errand/internal/trigger/channel"
)

// BenchmarkChatMessage takes messages, one at a time, from a signed request through a
// workflow of one step to a reply at a loopback server.
func BenchmarkChatMessage(b *testing.B) {
	replied := make(chan struct{})
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, _ = w.Write([]byte("{}")); r.Method == http.MethodPost {
			replied <- struct{}{}
		}
	}))
	b.Cleanup(service.Close)
	a := openWith(b, nil, "---\n"+chatSecrets+"kind: workflow\nname: desk\nsteps: [{name: Reply, respond: Thanks.}]\n"+chatTrigger("whatsapp", service.URL, ""))
	require.NoError(b, a.Work(b.Context()))
	set, err := a.Triggers.Current(b.Context())
	require.NoError(b, err)
	handler, before := api.New(a, api.Config{}), testenv.CPU(b)
	var acknowledging time.Duration
	for i := 0; b.Loop(); i++ {
		body, began := whatsAppText(fmt.Sprint(447700900000+i), fmt.Sprint(i), "Where is my order?"), time.Now()
		req := httptest.NewRequest(http.MethodPost, channel.Path+set.All[0].ID, strings.NewReader(body))
		req.Header.Set("X-Hub-Signature-256", "sha256="+hexMAC(chatKey, body))
		handler.ServeHTTP(httptest.NewRecorder(), req)
		acknowledging += time.Since(began)
		testenv.Receive(b, replied, "the reply")
	}
	b.ReportMetric(acknowledging.Seconds()*1000/float64(b.N), "ms-to-acknowledge")
	b.ReportMetric((testenv.CPU(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/message")
}

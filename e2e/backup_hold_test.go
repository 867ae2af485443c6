package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/mail/mailtest"
	"errand/internal/model/modeltest"
	"errand/internal/run"
	"errand/internal/testenv"
	"errand/internal/trigger/email/imaptest"
)

// heldBack waits until n requests are open, all of them because of a restore.
func heldBack(t *testing.T, e *apptest.Errand, n int) (asked []*run.Question) {
	t.Helper()
	testenv.Until(t, fmt.Sprint(n, " runs to ask"), func() bool {
		asked = apptest.Items[*run.Question](e, "/approvals")
		return len(asked) == n
	})
	for _, q := range asked {
		require.Contains(t, q.Reason, "restored from a backup")
	}
	return asked
}

func TestWhatWasDoneAfterTheBackupIsNotDoneAgain(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		e := apptest.New(t, url)
		e.Config.NodeTimeout = time.Second
		e.Start().Agent("desk")
		e.Agent("payer", "tools: [{use: http_request, approval: required}]")
		flow(e, "outer", `steps: [{name: Ask, approval: required}, {name: Pay, agent: desk, prompt: Pay.}]`)
		flow(e, "later", `steps: [{name: Wait, delay: 1d}]`)
		thinking := modeltest.NewGate()
		e.Model.Turns(e.Tools.Post("/pay"), modeltest.Say("Paid."))
		approved, parent := e.Begin("payer", "Pay."), beginFlow(e, "outer", nil)
		requests := append(e.Waiting(approved), e.Waiting(parent)...)
		require.Equal(t, event.Waiting, runFlow(e, "later", nil).Status)
		e.Model.Turns(e.Tools.Post("/pay").HeldAt(thinking), modeltest.Say("Paid."))
		working := e.Begin("desk", "Pay.")
		thinking.Reached(t)

		archive := backUp(t, e)
		thinking.Release()
		for _, request := range requests {
			e.Decide(request.ID, event.Approve)
		}
		for _, id := range []string{working, approved, parent} {
			e.Succeeded(e.Ended(id))
		}
		e.Stop()
		e, said := restoreAs(t, e, archive, otherKind(t, url))

		assert.Contains(t, said, "3 unfinished runs will ask")
		assert.Contains(t, said, "2 open requests")
		assert.Contains(t, said, "Not held, since the delay has yet to end: 1 run.")
		e.Start()
		for _, request := range requests {
			e.Decide(request.ID, event.Approve)
		}
		asked := heldBack(t, e, 3)
		require.Equal(t, 3, e.Tools.Count("/pay"))
		for _, q := range asked {
			assert.Equal(t, event.UnknownOutcome, q.Kind)
			if q.RunID == working {
				e.Decide(q.ID, event.Retry)
			} else {
				e.Decide(q.ID, event.CountDone)
			}
		}
		for _, id := range []string{working, approved, parent} {
			e.Succeeded(e.Ended(id))
		}
		assert.Equal(t, 4, e.Tools.Count("/pay"))
		e.Succeeded(e.Run("desk", "A new run is not held."))
		assert.Equal(t, 5, e.Tools.Count("/pay"))
	})
}

func TestTriggersThatCatchUpAfterARestoreAreHeld(t *testing.T) {
	t.Parallel()
	e := newClocked(t, "", "2025-01-06 08:59:00")
	smtp, imap := mailtest.New(t, mailtest.Options{Password: imaptest.Password}), imaptest.New(t, imaptest.Options{})
	e.Apply(smtp.Mailbox("office", imap.YAML()))
	e.Agent("desk", onMail("reply: send"))
	e.Apply(`{kind: workflow, name: weekly, triggers: [{schedule: {cron: "0 9 * * 1", timezone: UTC}}], http_allowlist: ["` + e.Tools.Host + `"],
		steps: [{name: Post, tool: http_request, args: {method: POST, url: "` + e.Tools.URL + `/report"}}]}`)
	e.Model.Turns(modeltest.Say("It ships today."))
	archive := backUp(t, e.Errand)
	e.reach("2025-01-06 09:00:01")
	imap.Deliver(letter("Order 7"))
	handled(t, e.Errand, "desk", "Order 7")
	require.Len(t, repliesSent(t, e.Errand, smtp), 1)
	e.Stop()

	restored, said := restoreAs(t, e.Errand, archive, "")

	assert.Contains(t, said, "1 schedule may have run")
	assert.Contains(t, said, "1 mail trigger")
	e.Errand = restored.Start()
	e.reach("2025-01-06 09:00:02")
	for _, q := range heldBack(t, restored, 2) {
		e.Decide(q.ID, map[event.RequestKind]event.Decision{event.Approval: event.Reject, event.UnknownOutcome: event.CountDone}[q.Kind])
		e.Succeeded(e.Ended(q.RunID))
	}
	assert.Len(t, repliesSent(t, restored, smtp), 1)
	assert.Equal(t, 1, e.Tools.Count("/report"))
}

func TestNoChatReplyGoesAgainAfterARestore(t *testing.T) {
	e := onSQLite(t)
	e.Model.Play(firstLine)
	chatAgent(e, "whatsapp", "")
	postWhatsApp(e, whatsAppText(customer, "a", "ended"))
	chatsSettle(t, e)
	sending := modeltest.NewGate()
	e.Tools.On(toWhatsApp, modeltest.Answer{}, modeltest.Answer{Gate: sending}, modeltest.Answer{})
	postWhatsApp(e, whatsAppText(customer, "b", "queued"))
	sending.Reached(t)
	// The first run is put back to the moment between its end and the queueing of its reply.
	var lane []byte
	require.NoError(t, e.App.DB.Get(t.Context(), &lane, `SELECT lane FROM channel_queue`))
	ended, trigger := e.Runs()[1].ID, firstTrigger(e).Get("id").Str
	require.NoError(t, e.App.DB.Write(t.Context(), func(tx *db.Tx) error {
		return tx.Exec(`INSERT INTO channel_owed (run_id, trigger_id, lane) VALUES ($1, $2, $3)`, ended, trigger, lane)
	}))
	archive := backUp(t, e)
	sending.Release()
	e.Stop()
	again := whatsAppBody(fmt.Sprintf(`"messages":[{"from":%q,"id":"c","timestamp":"%d","type":"text","text":{"body":"delivered again"}}]`, customer, time.Now().Unix()))

	e, said := restoreAs(t, e, archive, "")

	assert.Contains(t, said, "1 queued chat message")
	postWhatsApp(e.Start(), again)
	e.Decide(heldBack(t, e, 1)[0].ID, event.Reject)
	postWhatsApp(e, whatsAppText(customer, "d", "new"))
	chatsSettle(t, e)
	assert.Equal(t, []string{"re: ended", "re: queued", "re: new"}, chatSends(t, e, toWhatsApp, 3, "text.body"))
	assert.Contains(t, e.Get("/notifications").Body, "restored from a backup, and may have gone")
}

func TestRetriesAndTheRunsOfTheirChangesAreHeldThroughTwoRestores(t *testing.T) {
	e := onSQLite(t)
	flow(e, "follow", `triggers: [{file: {folder: Inbox}}]
steps: [{name: Tell, tool: http_post, args: {url: API/tell}}]`)
	flow(e, "pay", `steps:
  - {name: Pay, tool: http_post, args: {url: API/pay}}
  - {name: Keep, tool: document_create, args: {path: Inbox/receipt.md, text: x}}`)
	e.Tools.On("/pay", modeltest.Answer{Status: http.StatusInternalServerError}, modeltest.Answer{})
	failed := runFlow(e, "pay", nil)
	require.Equal(t, event.Failed, failed.Status)
	restart := func() {
		archive := backUp(t, e)
		e.Stop()
		e, _ = restoreAs(t, e, archive, "")
		e.Start()
	}
	restart()

	retry := retryRun(e, failed.ID)

	// The original may have had an answer to this after the second backup, so it is asked anew.
	first := heldBack(t, e, 1)[0]
	restart()
	e.Decide(first.ID, event.Retry)
	e.Decide(heldBack(t, e, 1)[0].ID, event.CountDone)
	e.Succeeded(e.Ended(retry.ID))
	e.Decide(heldBack(t, e, 1)[0].ID, event.CountDone)
	settled(t, e)
	assert.Equal(t, []int{1, 0}, []int{e.Tools.Count("/pay"), e.Tools.Count("/tell")})
	store(e, "Inbox/new.md")
	settled(t, e)
	assert.Equal(t, 1, e.Tools.Count("/tell"))
}

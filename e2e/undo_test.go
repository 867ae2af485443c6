package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
	"errand/internal/undo"
)

// undoable has an agent that can change everything, and a little of everything to change.
type undoable struct {
	*apptest.Errand
	t *testing.T
}

func newUndoable(t *testing.T, e *apptest.Errand) undoable {
	e.Apply(`{kind: entity, name: orders, read: everyone, write: everyone, fields: [{name: title, unique: true}, {name: note}, {name: part_of, type: reference, entity: orders}]}`)
	e.Agent("desk", `tools: [entity_create, entity_update, document_create, document_edit, document_move, document_rename, document_copy, http_request, send_notification,
  {use: entity_delete, approval: never}, {use: document_delete, name: bin, approval: never}, {use: document_share, approval: never}]`)
	return undoable{e, t}
}

// does makes the calls in turn, and returns the route that undoes them.
func (u undoable) does(calls ...modeltest.Reply) string {
	u.Model.Turns(append(calls, modeltest.Say("Done."))...)
	r := u.Run("desk", "Go.")
	u.Succeeded(r)
	for _, done := range apptest.Steps[*event.ToolFinished](u.Errand, r.ID) {
		require.False(u.t, done.IsError, done.Result)
	}
	return "/runs/" + r.ID + "/undo"
}

func (u undoable) order(fields string) string {
	return u.Post("/records/orders", `{"fields":`+fields+`}`).Expect(http.StatusCreated).Get("id").Str
}

// state is all that an undo has to put back.
func (u undoable) state() (state []string) {
	for _, item := range u.Get("/files?limit=200").Get("items").Array() {
		shares := u.Get("/files/" + item.Get("id").Str + "/shares").Get("items.#.[party.id,permission]").Raw
		state = append(state, item.Get("[id,path,sha256]").Raw+shares)
	}
	for _, item := range u.Get("/records/orders").Get("items").Array() {
		state = append(state, item.Get("[id,fields,created_at]").Raw)
	}
	return state
}

func TestUndoPutsEverythingBack(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		u := newUndoable(t, e)
		type args = modeltest.Args
		call := modeltest.Call
		e.User("sales@example.com", principal.Member, "Sales")
		kept := u.order(`{"title":"Kept","note":"old"}`)
		gone := u.order(`{"title":"Gone","part_of":"Kept"}`)
		plan := putDocument(e, "Plans/plan.md", "First.")
		putDocument(e, "Old/deep/a.md", "A")
		e.Post(plan+"/shares", `{"with":"sales@example.com","permission":"view"}`)
		before := u.state()
		require.Len(t, before, 7)

		records := u.does(
			call("entity_create", args{"entity": "orders", "fields": args{"title": "New"}}),
			call("entity_update", args{"entity": "orders", "id": kept, "fields": args{"note": "new", "part_of": "New"}}),
			call("entity_delete", args{"entity": "orders", "id": gone}),
			call("entity_create", args{"entity": "orders", "fields": args{"title": "Gone"}}),
			e.Tools.Get("/read"), e.Tools.Post("/write"), call("send_notification", args{"title": "Hi"}),
		)
		documents := u.does(
			call("document_edit", args{"path": "Plans/plan.md", "mode": "append", "text": "Second."}),
			call("document_share", args{"path": "Plans/plan.md", "with": "sales@example.com", "permission": "edit"}),
			call("document_rename", args{"path": "Plans/plan.md", "name": "final.md"}),
			call("document_move", args{"paths": []string{"Plans"}, "folder": "Archive/2026"}),
			call("document_copy", args{"paths": []string{"Old"}, "folder": "Archive"}),
			call("document_share", args{"path": "Archive/Old/deep/a.md", "with": "everyone"}),
			call("document_share", args{"path": "Old", "with": "group:Sales"}),
			call("bin", args{"paths": []string{"Old"}}),
		)
		after := u.state()

		preview := e.Get(records).Expect(http.StatusOK)
		assert.Equal(t, `["http_request","send_notification"]`, preview.Get("lasting.#.tool").Raw)
		assert.Equal(t, `["is deleted","gets back its earlier values","comes back","is deleted"]`, preview.Get("changes.#.result").Raw)
		dry := e.Command("runs", "undo", strings.Split(documents, "/")[2], "--dry-run")
		for _, line := range []string{"final.md goes back to Plans/plan.md", "Old is no longer shared with group:Sales", "sales@example.com to view, as before"} {
			assert.Contains(t, dry.Out, line)
		}
		assert.NotContains(t, dry.Out, "cannot be undone")
		assert.Equal(t, after, u.state())

		assert.Equal(t, preview.Get("changes").Raw, e.Post(records, nil).Expect(http.StatusOK).Get("changes").Raw)
		assert.Contains(t, e.Command("runs", "undo", strings.Split(documents, "/")[2]).Out, "Undone:")
		assert.ElementsMatch(t, before, u.state())
		assert.EqualValues(t, 3, e.Get("/records/orders/"+gone).Get("version").Int())

		assertProblem(t, e.Post(records, nil), http.StatusConflict, "undone already")
		assert.NotNil(t, apptest.Decode[undo.Undoing](e.Get(records)).UndoneAt)
		assert.Equal(t, 2, strings.Count(e.Get("/audit").Body, `"run.undo"`))
	})
}

func TestUndoRefusesWhatHasBeenChangedSince(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		u := newUndoable(t, e)
		type args = modeltest.Args
		member := undoable{e.User("member@example.com", principal.Member), t}
		id := u.order(`{"title":"Tea"}`)
		note := func(text string) modeltest.Reply {
			return modeltest.Call("entity_update", args{"entity": "orders", "id": id, "fields": args{"note": text}})
		}
		first := u.does(note("one"), modeltest.Call("document_create", args{"path": "New/a.md", "text": "A"}), modeltest.Call("document_create", args{"path": "New/b.md", "text": "B"}))
		second := member.does(note("two"))
		e.Do(http.MethodPut, "/documents/New/a.md", "Mine")
		putDocument(e, "New/c.md", "C")
		before := u.state()

		refusal := e.Post(first, nil)
		assertProblem(t, refusal, http.StatusConflict, "New/a.md: it has been changed since")
		assert.Contains(t, refusal.Get("detail").Str, `orders "Tea": it has been changed since, by desk`)
		assert.Equal(t, 1, e.Command("runs", "undo", strings.Split(first, "/")[2], "--dry-run").Code)
		member.Post(first, nil).Expect(http.StatusNotFound)
		assertProblem(t, member.Scoped("runs:write").Post(second, nil), http.StatusForbidden, "records:write")
		assert.Equal(t, before, u.state())

		// Undoing the later changes clears the way.
		member.Post(second, nil).Expect(http.StatusOK)
		e.Do(http.MethodPut, "/documents/New/a.md", "A")
		assert.Contains(t, e.Post(first, nil).Expect(http.StatusOK).Body, "stays, since it is in use")
		assert.Equal(t, `["New/c.md"]`, documentPaths(e, "/documents/New"))

		// A member may make a record here, but not delete one.
		made := member.does(modeltest.Call("entity_create", args{"entity": "orders", "fields": args{"title": "Coffee"}}))
		assertProblem(t, member.Post(made, nil), http.StatusConflict, "may not delete records of orders")
		waits := []func() *apptest.Response{e.Go(http.MethodPost, made, nil), e.Go(http.MethodPost, made, nil)}
		assert.ElementsMatch(t, []int{http.StatusOK, http.StatusConflict}, []int{waits[0]().Status, waits[1]().Status})
	})
}

func TestUndoReachesChildrenAndTellsTriggersOnlyIfAsked(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		flow(e, "see", "triggers: [{file: {folder: In, actions: [deleted]}}]\nsteps: [{name: Say, set: 1}]")
		flow(e, "outer", `steps: [{name: Own, tool: document_create, args: {path: In/a.md, text: A}}, {name: Child, agent: desk, prompt: Go.}]`)
		newUndoable(t, e)
		putDocument(e, "In/keep.md", "Keep")
		e.Model.Turns(modeltest.Call("document_create", modeltest.Args{"path": "In/b.md", "text": "B"}), e.Tools.Post("/write"), modeltest.Say("Done."))
		for fire, started := range map[bool]int{false: 0, true: 2} {
			route := "/runs/" + e.Post("/workflows/outer/runs", "{}").Expect(http.StatusOK).Get("id").Str + "/undo"
			runs := len(settled(t, e))
			assert.Equal(t, `[2,["http_request"]]`, e.Get(route).Get("[trigger_runs,lasting.#.tool]").Raw)
			e.Post(route, apptest.Object{"fire_triggers": fire}).Expect(http.StatusOK)
			assert.Equal(t, `["In/keep.md"]`, documentPaths(e, "/documents/In"))
			assert.Len(t, settled(t, e), runs+started)
		}
	})
}

func TestAnUndoneRunIsNotRetried(t *testing.T) {
	e := onSQLite(t)
	flow(e, "half", `steps: [{name: Make, tool: document_create, args: {path: a.md, text: A}}, {name: Fail, tool: document_read, args: {path: none.md}}]`)
	route := "/runs/" + e.Post("/workflows/half/runs", "{}").Get("id").Str
	e.Post(route+"/undo", nil).Expect(http.StatusOK)
	assertProblem(t, e.Post(route+"/retry", nil), http.StatusConflict, "has been undone")
}

func TestUndoListsFailedRepeatableWritesAndMemorySteps(t *testing.T) {
	e := onSQLite(t)
	e.Tools.On("/put", modeltest.Answer{Drop: true})
	e.Apply(`{kind: connector, name: shop, base_url: "` + e.Tools.URL + `", actions: [{name: put, request: PUT /put, safe: true}]}`)
	e.Agent("desk", "tools: [shop/put]")
	e.Model.Turns(modeltest.Call("shop_put", modeltest.Args{}), modeltest.Say("Done."))
	route := "/runs/" + e.Run("desk", "Go.").ID + "/undo"
	require.NotZero(t, e.Tools.Count("/put"))
	assert.Equal(t, `[["shop_put",true]]`, e.Get(route).Get("lasting.#.[tool,in_doubt]").Raw)

	flow(e, "note", `steps: [{name: Add, memory: {action: add, message: Hi, answer: Hello}}, {name: Read, memory: {action: read}}]`)
	for dry, want := range map[bool]string{false: `["memory_add"]`, true: `[]`} {
		id := e.Post("/workflows/note/runs", apptest.Object{"memory_key": "k", "dry_run": dry}).Expect(http.StatusOK).Get("id").Str
		assert.Equal(t, want, e.Get("/runs/"+id+"/undo").Get("lasting.#.tool").Raw)
	}
}

func TestAnUndoOfChangesThatDependOnEachOtherKeepsEveryRule(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		u := newUndoable(t, e)
		a, b := u.order(`{"title": "A"}`), u.order(`{"title": "B"}`)
		title := func(id, title string) modeltest.Reply {
			return modeltest.Call("entity_update", modeltest.Args{"entity": "orders", "id": id, "fields": modeltest.Args{"title": title}})
		}
		create := func(fields modeltest.Args) modeltest.Reply {
			return modeltest.Call("entity_create", modeltest.Args{"entity": "orders", "fields": fields})
		}
		before := u.state()

		route := u.does(title(a, "T"), title(b, "A"), title(a, "B"), title(a, "C"),
			create(modeltest.Args{"title": "Whole"}), create(modeltest.Args{"title": "Part", "part_of": "Whole"}))
		u.Post(route, apptest.Object{}).Expect(http.StatusOK)
		assert.Equal(t, before, u.state())

		// Between the run's two changes someone else gives b the title that a had.
		gate := modeltest.NewGate()
		u.Model.Turns(title(a, "X"), title(b, "Y").HeldAt(gate), modeltest.Say("Done."))
		id := u.Begin("desk", "Go.")
		gate.Reached(t)
		u.Do(http.MethodPatch, "/records/orders/"+b, `{"fields": {"title": "A"}}`).Expect(http.StatusOK)
		gate.Release()
		u.Succeeded(u.Ended(id))
		assert.Contains(t, u.Post("/runs/"+id+"/undo", apptest.Object{}).Expect(http.StatusConflict).Body, "must be unique")
	})
}

package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
)

// workspaceTimings are those of records, documents and definitions.
var workspaceTimings = []timing{
	{"write among records", viaAPI, 10_000, manyRecords, func(s *stage) {
		s.Post("/records/orders", fmt.Sprintf(`{"fields": {"number": "new-%d", "customer": "Acme", "amount": "12.50"}}`, s.round)).Expect(http.StatusCreated)
	}},
	{"query of records", viaAPI, 10_000, manyRecords, openOrders},
	{"first query of records", viaAPI, 10_000, manyRecords, func(s *stage) {
		s.first(s.restart)
		openOrders(s)
	}},
	{"sums of records", viaAPI, 10_000, manyRecords, func(s *stage) {
		s.has(s.Post("/records/orders/query", `{"sum": ["amount"], "group_by": "due:month"}`).Body, "2026-12")
	}},
	{"import of records", viaAPI, 1000, orderFile, func(s *stage) { s.importInto(s.newEntity()) }},
	{"CSV export of records", viaAPI, 1000, manyRecords, func(s *stage) { s.has(s.Get("/records/orders/export?format=csv").Body, "A-999,") }},
	{"XLSX export of records", viaAPI, 1000, manyRecords, func(s *stage) { s.has(s.Get("/records/orders/export?format=xlsx").Body, "sheet1.xml") }},

	{"uploaded MB", viaAPI, 1, largeFile, func(s *stage) { s.upload("film.bin") }},
	{"downloaded MB", viaAPI, 1, storedFile, func(s *stage) { s.has(s.Get("/documents/0/film.bin").Body, s.content[:64]) }},
	{"indexed KB of Markdown", viaAPI, 20, markdownFile, func(s *stage) { s.await(s.upload("notes.md"), "text", "ready") }},
	{"converted KB of Markdown", viaAPI, 20, func(s *stage) {
		markdownFile(s)
		s.id = s.upload("notes.md")
	}, func(s *stage) { s.has(s.Post(s.id+"/convert", `{"format": "html"}`).Body, ".html") }},
	{"text of PDF with rows", viaAPI, 20, func(s *stage) {
		invoice(s)
		s.content = s.Post("/pdf-templates/invoice/render", s.content).Body
	}, func(s *stage) { s.has(s.Get(s.upload("invoice.pdf")+"/content?as=text").Body, "Part 19") }},
	{"search of documents", viaAPI, 200, manyDocuments, func(s *stage) { s.has(s.Get("/files?q=bababa+cababa").Body, "note-") }},
	{"folder of documents", viaAPI, 200, manyDocuments, func(s *stage) { s.page("/documents/Notes") }},
	{"PDF rows", viaAPI, 20, invoice, func(s *stage) { s.has(s.Post("/pdf-templates/invoice/render", s.content).Body, "%%EOF") }},

	{"applied agents", viaAPI, 10, manyAgents, func(s *stage) { s.has(s.TryApply(s.agents()).Expect(http.StatusOK).Body, "agent-9") }},
	{"save among agents", viaAPI, 30, manyAgents, func(s *stage) {
		s.Do(http.MethodPut, "/agents/agent-0", fmt.Sprintf(`{"kind": "agent", "name": "agent-0", "model": "chat/main", "instructions": "Take %d."}`, s.round)).Expect(http.StatusOK)
	}},
	{"list of agents", viaAPI, 30, manyAgents, func(s *stage) { s.has(s.Get("/agents?limit=200").Body, "agent-19") }},
	{"exported agents", viaAPI, 10, manyAgents, func(s *stage) { s.has(s.Get("/export").Body, "agent-9.yaml") }},
	{"imported agents", viaAPI, 10, manyAgents, func(s *stage) {
		s.first(s.archiveThenEdit)
		s.has(s.Post("/import?overwrite=true&trust=true", s.content).Expect(http.StatusOK).Body, "agent-9")
	}},

	{"records list", viaCLI, 10_000, manyRecords, func(s *stage) {
		s.command("A-", "records", "list", "orders", "--where", "status:eq:open", "--sort", "-amount")
	}},
	{"records import", viaCLI, 1000, orderFile, func(s *stage) {
		file := s.File("orders.csv", s.content)
		s.command("", "records", "import", s.newEntity(), file)
	}},
	{"records export", viaCLI, 1000, manyRecords, func(s *stage) { s.command("A-999,", "records", "export", "orders") }},
	{"documents put MB", viaCLI, 1, largeFile, func(s *stage) {
		s.first(func() { s.id = s.File("film.bin", s.content+rand.Text()) })
		s.command("film.bin", "documents", "put", s.id, fmt.Sprint(s.round, "/"))
	}},
	{"documents search", viaCLI, 200, manyDocuments, func(s *stage) { s.command("note-", "documents", "search", "bababa", "cababa") }},
	{"apply agents", viaCLI, 10, manyAgents, func(s *stage) { s.command("agent-9: updated", "apply", s.File("agents.yaml", s.agents())) }},
	{"export agents", viaCLI, 10, manyAgents, func(s *stage) { s.command("agent-9.yaml", "export", "--all", "-o", "-") }},
	{"import agents", viaCLI, 10, manyAgents, func(s *stage) {
		s.first(s.archiveThenEdit)
		s.command("agent-9", "import", s.File("all.zip", s.content), "--overwrite", "--trust")
	}},
}

const orderFields = `[{name: number, required: true, unique: true}, customer, note, {name: amount, type: money, currency: EUR},
	{name: due, type: date}, {name: status, type: choice, choices: [open, paid]}]`

func orderFile(s *stage) {
	s.content = "number,customer,note,amount,due,status\n" + times(s.n, func(i int) string {
		return fmt.Sprintf("A-%d,%s,%s,%d.50,2026-%02d-%02d,%s\n", i, prose(i%500, 2), prose(i, 6), i*7919%5000, 1+i%12, 1+i%28, []string{"open", "paid"}[i%2])
	})
}

func manyRecords(s *stage) {
	orderFile(s)
	s.Apply("{kind: entity, name: orders, fields: " + orderFields + "}")
	s.importInto("orders")
}

func (s *stage) newEntity() string {
	name := fmt.Sprint("orders_", s.round)
	s.first(func() { s.Apply("{kind: entity, name: " + name + ", fields: " + orderFields + "}") })
	return name
}

func (s *stage) importInto(entity string) {
	id := s.Post("/records/"+entity+"/imports", s.content).Expect(http.StatusAccepted).Get("id").Str
	s.has(s.await("/imports/"+id, "status", "succeeded").Body, fmt.Sprint(`"created":`, s.n))
}

func openOrders(s *stage) { s.page("/records/orders?where=status:eq:open&sort=-amount") }

func largeFile(s *stage) {
	noise := make([]byte, s.n*1_000_000)
	_, _ = rand.Read(noise) // It never fails.
	s.content = string(noise)
}

func storedFile(s *stage) {
	largeFile(s)
	s.upload("film.bin")
}

func markdownFile(s *stage) {
	s.content = times(s.n, func(i int) string { return fmt.Sprintf("## Part %d\n\n**Note:** %s\n\n", i, prose(i, 140)) })
}

// upload stores s.content as a new file, with other bytes than any before, and returns its route.
func (s *stage) upload(name string) string {
	return putDocument(s.Errand, fmt.Sprint(s.round, "/", name), s.content+strings.Repeat("\n", s.round))
}

func manyDocuments(s *stage) {
	for i := range s.n {
		putDocument(s.Errand, fmt.Sprintf("Notes/note-%d.md", i), prose(i, 200))
	}
}

func invoice(s *stage) {
	s.content = `{"data": {"number": "INV-7", "date": "2027-03-01", "currency": "EUR", "seller": {"name": "Example Studio"}, "customer": {"name": "Sample Logistics"},
		"items": [` + numbered(`{"description": "Part %d", "quantity": 2, "unit_price": 89.9}`, ", ", s.n) + `]}}`
}

// agents returns agents with a prompt of 2 KB, a tool and a schedule, which differ from call to call.
func (s *stage) agents() string {
	edition := rand.Text()
	return times(s.n, func(i int) string {
		return fmt.Sprintf(`- {kind: agent, name: agent-%d, model: chat/main, instructions: %s%s, tools: [calculator, {name: find, url: '%s', parameters: [order]}],
			triggers: [{schedule: {cron: 0 9 29 2 *, instruction: Report.}}]}`+"\n", i, prose(i, 300), edition, s.Tools.URL)
	})
}

func manyAgents(s *stage) { s.Apply(s.agents()) }

// archiveThenEdit leaves an export in s.content that differs from the server in every agent.
func (s *stage) archiveThenEdit() {
	s.content = s.Get("/export").Body
	manyAgents(s)
}

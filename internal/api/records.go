package api

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/record"
)

var recordsArea = area{name: "records", role: principal.Member}

func (s *server) addRecords() {
	const all, one = "/records/{entity}", "/records/{entity}/{id}"
	route(s, recordsArea.operation("list-readable-entities", http.MethodGet, "/records", "List the entities whose records you may read"), s.listReadableEntities)
	route(s, recordsArea.operation("list-records", http.MethodGet, all, "List records"), s.listRecords)
	route(s, recordsArea.reading().operation("query-records", http.MethodPost, all+"/query", "Find, count and add up records"), s.queryRecords)
	create := recordsArea.operation("create-record", http.MethodPost, all, "Create a record")
	create.DefaultStatus = http.StatusCreated
	route(s, create, s.createRecord)
	route(s, recordsArea.operation("get-record", http.MethodGet, one, "Get a record"), s.getRecord)
	route(s, recordsArea.operation("update-record", http.MethodPatch, one, "Change some fields of a record"), s.updateRecord)
	route(s, recordsArea.operation("delete-record", http.MethodDelete, one, "Delete a record that nothing refers to"), s.deleteRecord)
	route(s, recordsArea.operation("delete-records", http.MethodPost, all+"/delete", "Delete the records that pass filters"), s.deleteRecords)
	route(s, recordsArea.operation("list-record-history", http.MethodGet, one+"/history", "List a record's changes, newest first"), s.recordHistory)
	s.addRecordFiles()
}

func (s *server) listReadableEntities(ctx context.Context, in *Paging) (*body[Page[record.Entity]], error) {
	return paged(*in, func(e record.Entity) string { return e.Name }, func(int) ([]record.Entity, error) {
		entities, err := s.Records.Entities(ctx, actorOf(ctx))
		return slices.DeleteFunc(entities, func(e record.Entity) bool { return e.Name <= in.Cursor }), err
	})
}

// ByEntity is the path of an entity's records.
type ByEntity struct {
	Entity string `path:"entity"`
}

// ByRecord is the path of a record.
type ByRecord struct {
	ByEntity
	ID string `path:"id"`
}

// RecordChoice chooses records in a URL.
type RecordChoice struct {
	Where  []string `query:"where,explode" doc:"FIELD:OP:VALUE, such as amount:gt:100. It can be repeated. The values of in are separated by commas."`
	Search string   `query:"search" doc:"Words that must all occur in a record's text and choice fields."`
	Sort   []string `query:"sort" doc:"Fields, separated by commas, each with a leading - for descending."`
	Fields []string `query:"fields" doc:"The fields to return, separated by commas."`
}

func (c RecordChoice) query() (record.Query, error) {
	q := record.Query{Search: c.Search, Sort: c.Sort, Fields: c.Fields}
	for _, where := range c.Where {
		field, rest, ok := strings.Cut(where, ":")
		if !ok {
			return q, fault.Invalid("the condition %q has no operator; write it like amount:gt:100 or status:eq:open", where)
		}
		op, text, _ := strings.Cut(rest, ":")
		var operand any = text
		if op == "in" || op == "not_in" {
			operand = strings.Split(text, ",")
		}
		encoded, _ := json.Marshal(operand) // It is text.
		q.Filters = append(q.Filters, record.Filter{Field: field, Op: op, Value: encoded})
	}
	return q, nil
}

// RecordQuery has a name of its own in the API's description.
type RecordQuery record.Query

// RecordPage is its answer.
type RecordPage struct {
	record.Result
	Labels map[string]string `json:"labels,omitempty" doc:"What people call these records and those they refer to, by id."`
}

type listRecordsInput struct {
	ByEntity
	RecordChoice
	Paging
	Labels bool `query:"labels" doc:"Add labels to the answer."`
}

func (s *server) listRecords(ctx context.Context, in *listRecordsInput) (*body[*RecordPage], error) {
	q, err := in.query()
	if err != nil {
		return nil, err
	}
	q.Limit, q.Cursor = in.Limit, in.Cursor
	page, err := s.queryRecords(ctx, &queryRecordsInput{in.ByEntity, RecordQuery(q)})
	if err == nil && in.Labels {
		page.Body.Labels, err = s.Records.Labels(ctx, actorOf(ctx), in.Entity, page.Body.Items)
	}
	return page, err
}

type queryRecordsInput struct {
	ByEntity
	Body RecordQuery
}

func (s *server) queryRecords(ctx context.Context, in *queryRecordsInput) (*body[*RecordPage], error) {
	result, err := s.Records.Query(ctx, actorOf(ctx), in.Entity, record.Query(in.Body))
	if err != nil {
		return nil, err
	}
	return respond(&RecordPage{Result: *result}, nil)
}

func (s *server) getRecord(ctx context.Context, in *ByRecord) (*body[*record.Record], error) {
	return respond(s.Records.Get(ctx, actorOf(ctx), in.Entity, in.ID))
}

// NewRecord is the body that creates a record.
type NewRecord struct {
	Fields record.Values `json:"fields" doc:"The values by name. A reference takes an id, or the value of its entity's first unique field."`
}

type createRecordInput struct {
	ByEntity
	Body NewRecord
}

func (s *server) createRecord(ctx context.Context, in *createRecordInput) (*body[*record.Record], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (*record.Record, error) {
		return s.Records.Create(ctx, tx, actorOf(ctx), in.Entity, in.Body.Fields)
	})
}

// RecordUpdate is the body that changes a record.
type RecordUpdate struct {
	Fields  record.Values `json:"fields" doc:"Only the values to change. Null empties a field."`
	Version int64         `json:"version,omitempty" minimum:"1" doc:"The version that the record must still have."`
}

type updateRecordInput struct {
	ByRecord
	Body RecordUpdate
}

func (s *server) updateRecord(ctx context.Context, in *updateRecordInput) (*body[*record.Record], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (*record.Record, error) {
		return s.Records.Update(ctx, tx, actorOf(ctx), in.Entity, in.ID, in.Body.Version, in.Body.Fields)
	})
}

type deleteRecordInput struct {
	ByRecord
	Version int64 `query:"version" minimum:"1" doc:"The version that the record must still have."`
}

func (s *server) deleteRecord(ctx context.Context, in *deleteRecordInput) (*struct{}, error) {
	_, err := respondAfter(ctx, s, func(tx *db.Tx) (*record.Record, error) {
		return s.Records.Delete(ctx, tx, actorOf(ctx), in.Entity, in.ID, in.Version)
	})
	return nil, err
}

// RecordDeletion is the body that deletes many records.
type RecordDeletion struct {
	Filters []record.Filter `json:"filters" minItems:"1" nullable:"false" doc:"For every record, ask that created_at be not_empty."`
}

// RecordsDeleted answers a [RecordDeletion].
type RecordsDeleted struct {
	Deleted int `json:"deleted" doc:"At most 512, all or none."`
	Left    int `json:"left" doc:"The matches that remain. Repeat the request until there are none."`
}

type deleteRecordsInput struct {
	ByEntity
	Body RecordDeletion
}

func (s *server) deleteRecords(ctx context.Context, in *deleteRecordsInput) (*body[RecordsDeleted], error) {
	out := &body[RecordsDeleted]{}
	return out, s.DB.Write(ctx, func(tx *db.Tx) (err error) {
		out.Body.Deleted, out.Body.Left, err = s.Records.DeleteMatching(ctx, tx, actorOf(ctx), in.Entity, in.Body.Filters)
		return err
	})
}

// RecordChange has a name of its own in the API's description.
type RecordChange change.Change

type recordHistoryInput struct {
	ByRecord
	Paging
}

func (s *server) recordHistory(ctx context.Context, in *recordHistoryInput) (*body[Page[RecordChange]], error) {
	return paged(in.Paging, func(c RecordChange) string { return c.ID }, func(limit int) (history []RecordChange, err error) {
		changes, err := s.Records.History(ctx, actorOf(ctx), in.Entity, in.ID, in.Cursor, limit)
		for _, c := range changes {
			history = append(history, RecordChange(c))
		}
		return history, err
	})
}

package fulltext

// DDL returns the statements that make the index, as the migrations write them.
func (x Index) DDL() []string {
	if x.postgres {
		return []string{
			`CREATE TABLE ` + x.table + ` (rowid BIGINT PRIMARY KEY, terms TSVECTOR NOT NULL)`,
			// Every search reads the whole list of pending entries, so it is kept short.
			`CREATE INDEX ` + x.table + `_terms ON ` + x.table + ` USING GIN (terms) WITH (gin_pending_list_limit = 512)`,
		}
	}
	// The ascii tokenizer splits at our spaces and leaves all other scripts alone.
	return []string{`CREATE VIRTUAL TABLE ` + x.table + ` USING fts5(terms, content='', contentless_delete=1, detail=none, tokenize='ascii')`}
}

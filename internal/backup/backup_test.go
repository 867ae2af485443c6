package backup

import (
	"archive/tar"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/fulltext"
	"errand/internal/keyring"
	"errand/internal/testenv"
)

func TestValuesComeBackAsTheyWent(t *testing.T) {
	value := rapid.OneOf(rapid.Just[any](nil), rapid.Int64().AsAny(), rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).AsAny(),
		rapid.String().AsAny(), rapid.SliceOf(rapid.Byte()).AsAny())
	rapid.Check(t, func(t *rapid.T) {
		var p piece
		values := rapid.SliceOf(value).Draw(t, "values")
		for _, v := range values {
			require.NoError(t, p.Scan(v))
		}
		for _, v := range values {
			got, err := p.take()
			require.NoError(t, err)
			require.Equal(t, v, got)
		}
		require.Empty(t, p)
	})
}

// A migration that fails this test needs its table, column or sequence taught to this package.
func TestEveryTableIsCopiedOrRebuiltAndBothDatabasesAgree(t *testing.T) {
	t.Parallel()
	var shapes [2]map[string][]string
	for i, url := range []string{"", testenv.Postgres(t)} {
		d := dbtest.Open(t, url)
		conn, err := d.Conn(t.Context())
		require.NoError(t, err)
		tx, err := conn.BeginTxx(t.Context(), nil)
		require.NoError(t, err)
		tables, foreign, err := tablesOf(t.Context(), tx)
		require.NoError(t, err)
		assert.Empty(t, foreign)
		shapes[i] = map[string][]string{}
		for _, table := range tables {
			shapes[i][table.Name] = table.Columns
			if d.Postgres() && !table.words {
				for column, kind := range table.types {
					assert.Contains(t, []string{"text", "bigint", "integer", "smallint", "boolean", "bytea", "double precision"}, kind, "%s.%s", table.Name, column)
				}
			}
		}
		if d.Postgres() {
			assertEverySequenceIsSet(t, tx)
		}
		require.NoError(t, tx.Rollback())
		require.NoError(t, conn.Close())
	}
	assert.Contains(t, shapes[0], "runs")
	assert.Len(t, shapes[1], len(shapes[0]))
	for name, columns := range shapes[0] {
		assert.ElementsMatch(t, columns, shapes[1][name], name)
	}
}

func assertEverySequenceIsSet(t *testing.T, tx *sqlx.Tx) {
	var names, statements []string
	require.NoError(t, tx.Select(&names, `SELECT sequencename FROM pg_sequences`))
	require.NoError(t, tx.Select(&statements, sequences))
	for _, name := range names {
		assert.Contains(t, strings.Join(statements, "\n"), name+"'")
	}
}

// stored returns a stopped installation with a key, after it has run some statements.
func stored(t *testing.T, url string, statements ...string) Installation {
	in := Installation{DataDir: t.TempDir(), DatabaseURL: url}
	using(t, in, func(d *db.DB) {
		_, err := keyring.Load(t.Context(), d, datadir.At(in.DataDir), "")
		require.NoError(t, err)
		require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error { return tx.ExecAll(statements...) }))
	})
	return in
}

func using(t *testing.T, in Installation, do func(*db.DB)) {
	d, err := db.Open(t.Context(), in.DataDir, in.DatabaseURL)
	require.NoError(t, err)
	defer func() { require.NoError(t, d.Close()) }()
	do(d)
}

func archiveOf(t *testing.T, in Installation, o Options) ([]byte, *Written) {
	var archive bytes.Buffer
	done, err := Write(t.Context(), in, &archive, o)
	require.NoError(t, err)
	return archive.Bytes(), done
}

func TestRowsWordsJobsAndFilesSurviveTheWayThroughPostgreSQLAndBack(t *testing.T) {
	t.Parallel()
	first := stored(t, "",
		`INSERT INTO password_tries VALUES (x'00ff', x'', 1, -1)`,
		`INSERT INTO sessions (id, name) VALUES ('named', x'01')`,
		`INSERT INTO runs (id, session_id, agent, agent_version, revision, trigger_kind, run_as, status, epoch, parked, last_seq, model, created_at)
			VALUES ('r', 'named', 'désk', 1, 1, 'api', 'admin', 'queued', 1, TRUE, 1, '', 5)`,
		`UPDATE users SET budget_per_day = 0.1, budget_per_month = 3`,
		`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) INSERT INTO document_chunks SELECT 'c', i, randomblob(600000) FROM n`,
		`INSERT INTO river_job (kind, queue, args, priority, attempt, state, scheduled_at) VALUES ('task', 'tasks', jsonb('{"id":"7"}'), 2, 3, 'retryable', '2031-01-02 03:04:05.500')`,
		`INSERT INTO river_job (kind, state, finalized_at) VALUES ('task', 'completed', '2020-01-02 03:04:05.000')`,
		`INSERT INTO knowledge_sets VALUES ('stored', 'a')`,
		`CREATE TABLE somebody_elses (at TIMESTAMP)`)
	using(t, first, func(d *db.DB) {
		var a fulltext.Analyzer
		words := fulltext.New(d, "record_words")
		for _, change := range []func(tx *db.Tx) error{
			func(tx *db.Tx) error {
				return words.Put(tx, fulltext.Entry{Key: 1, Terms: a.Terms("old")}, fulltext.Entry{Key: 2, Terms: a.Terms("gone")}, fulltext.Entry{Key: 3})
			},
			func(tx *db.Tx) error {
				return words.Put(tx, fulltext.Entry{Key: 1, Terms: a.Terms("Zebra 東京 bakeries 42")})
			},
			func(tx *db.Tx) error { return words.Delete(tx, 2) },
		} {
			require.NoError(t, d.Write(t.Context(), change))
		}
	})
	for _, set := range []string{"abc", "stored", ".unfinished"} {
		require.NoError(t, storeFile(filepath.Join(first.DataDir, "knowledge", set, "faq.md"), strings.NewReader("Open daily.")))
	}
	archive, original := archiveOf(t, first, Options{IncludeKey: true})
	assert.Contains(t, original.Manifest, "files/knowledge/abc/faq.md")
	assert.NotContains(t, original.Manifest, "files/knowledge/stored/faq.md")
	assert.NotContains(t, original.Manifest, "files/knowledge/.unfinished/faq.md")
	assert.Equal(t, []string{"somebody_elses"}, original.Foreign)
	assert.Equal(t, []int64{1, 1, 2}, []int64{original.Rows("session_news"), original.Rows("river_job"), original.Rows("record_words")})

	for _, url := range []string{testenv.Postgres(t), ""} {
		next := Installation{DataDir: filepath.Join(t.TempDir(), "new"), DatabaseURL: url}
		_, err := Restore(t.Context(), bytes.NewReader(archive), next, RestoreOptions{Resume: true})
		require.NoError(t, err)

		var again *Written
		archive, again = archiveOf(t, next, Options{IncludeKey: true})
		for name, sum := range original.Manifest {
			if url != "" && name == tablesDir+jobs.Name {
				continue // PostgreSQL spaces its JSON.
			}
			assert.Equal(t, sum, again.Manifest[name], name)
		}
		using(t, next, func(d *db.DB) {
			for text, want := range map[string][]int64{"bakery 東京 zebras": {1}, "old": nil, "gone": nil} {
				q, err := fulltext.Parse(text)
				require.NoError(t, err)
				keys, err := fulltext.New(d, "record_words").Some(t.Context(), d, q, 10)
				require.NoError(t, err)
				assert.Equal(t, want, keys, text)
			}
			// The dashboard's triggers are back, and their sequence has moved on.
			require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error { return tx.Exec(`UPDATE sessions SET name = NULL`) }))
			var news []int64
			require.NoError(t, d.Select(t.Context(), &news, `SELECT seq FROM session_news ORDER BY seq`))
			assert.Equal(t, []int64{1, 2}, news)
		})
	}
}

// writerFunc lets a test act in the middle of a backup.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestABackupIsOfOneMomentAndHoldsUpNoWrite(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		in := stored(t, url)
		using(t, in, func(d *db.DB) {
			require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error {
				return tx.Exec(`INSERT INTO blobs VALUES ('s', 'early', 'r', $1)`, make([]byte, 2*pieceSize))
			}))
			writes := 0
			done, err := Write(t.Context(), in, writerFunc(func(p []byte) (int, error) {
				writes++
				return len(p), d.Write(t.Context(), func(tx *db.Tx) error { return tx.Exec(`INSERT INTO undone_runs VALUES ($1, 1, '')`, db.NewID()) })
			}), Options{})

			require.NoError(t, err)
			assert.Greater(t, writes, 1)
			assert.Zero(t, done.Rows("undone_runs"))
		})
	})
}

func TestAnErasureDuringABackupLeavesTheLogOnceThatIsOver(t *testing.T) {
	t.Parallel()
	in := stored(t, "")
	using(t, in, func(d *db.DB) {
		logSize := func() int64 {
			info, err := os.Stat(filepath.Join(in.DataDir, db.FileName+"-wal"))
			require.NoError(t, err)
			return info.Size()
		}
		require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error { return tx.Exec(`INSERT INTO blobs VALUES ('s', 'b', 'r', randomblob(2000000))`) }))
		erase := sync.OnceFunc(func() {
			require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error { return tx.Exec(`DELETE FROM blobs`) }))
			require.NoError(t, d.Purge(t.Context()))
			require.NotZero(t, logSize())
		})

		_, err := Write(t.Context(), in, writerFunc(func(p []byte) (int, error) { erase(); return len(p), nil }), Options{})

		require.NoError(t, err)
		testenv.Until(t, "the log to be emptied", func() bool { return logSize() == 0 })
	})
}

// altered returns an archive whose framing is sound, with one text replaced in its tar.
func altered(t *testing.T, archive []byte, old, now string) []byte {
	z, err := zstd.NewReader(bytes.NewReader(archive))
	require.NoError(t, err)
	defer z.Close()
	var out bytes.Buffer
	w, err := newWriter(&out, (&Header{}).TakenAt)
	require.NoError(t, err)
	for entries := tar.NewReader(z); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		content, err := io.ReadAll(entries)
		require.NoError(t, err)
		content = bytes.Replace(content, []byte(old), []byte(now), 1)
		require.NoError(t, w.add(strings.Replace(entry.Name, old, now, 1), int64(len(content)), bytes.NewReader(content)))
	}
	require.NoError(t, w.close())
	return out.Bytes()
}

func TestWhatCannotBeRestoredLeavesNothingBehind(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		source := stored(t, "", `INSERT INTO document_chunks VALUES ('c', 1, randomblob(400000))`)
		require.NoError(t, storeFile(filepath.Join(source.DataDir, "knowledge", "faq.md"), strings.NewReader("Open daily.")))
		archive, _ := archiveOf(t, source, Options{IncludeKey: true})
		keyless, _ := archiveOf(t, source, Options{})
		flipped := bytes.Clone(archive)
		flipped[len(flipped)/2] ^= 1
		to := Installation{DataDir: filepath.Join(t.TempDir(), "new"), DatabaseURL: url}

		for _, c := range []struct {
			archive      []byte
			key, problem string
		}{
			{archive: nil, problem: "not an archive"},
			{archive: []byte("SQLite format 3\x00 and so on"), problem: "not an archive"},
			{archive: archive[:len(archive)/2], problem: "cut short"},
			{archive: archive[:len(archive)-1], problem: "cut short"},
			{archive: flipped, problem: "damaged"},
			{archive: altered(t, archive, "Administrator", "Someone Other"), problem: "tables/users does not match its checksum"},
			{archive: altered(t, archive, "knowledge/faq", "knowledge/../../faq"), problem: "out of place"},
			{archive: altered(t, archive, `"format": `, `"format": 9`), problem: "from a later Errand"},
			{archive: keyless, problem: "--key-file"},
			{archive: archive, key: keyring.Generate(), problem: "not encrypted with the key in ERRAND_SECRET_KEY"},
		} {
			to.Key = c.key
			_, err := Restore(t.Context(), bytes.NewReader(c.archive), to, RestoreOptions{})
			require.ErrorContains(t, err, c.problem)
			require.NoDirExists(t, to.DataDir, c.problem)
		}
		_, err := Verify(bytes.NewReader(flipped))
		require.ErrorIs(t, err, ErrDamaged)

		to.Key = ""
		options := RestoreOptions{KeyFile: filepath.Join(source.DataDir, keyring.FileName)}
		_, err = Restore(t.Context(), bytes.NewReader(keyless), to, options)
		require.NoError(t, err)
		_, err = Restore(t.Context(), bytes.NewReader(keyless), to, options)
		require.ErrorContains(t, err, "nothing is ever overwritten")
		_, again := archiveOf(t, to, Options{})
		assert.EqualValues(t, 1, again.Rows("document_chunks"))
		assert.NoError(t, again.KeyProblem)
	})
}

func TestWhatWasAboutToBeSentIsNotSentAgain(t *testing.T) {
	t.Parallel()
	archive, _ := archiveOf(t, stored(t, "", `INSERT INTO mail_outbox VALUES ('m', x'00', FALSE, 1)`,
		`INSERT INTO river_job (kind, args) VALUES ('task', jsonb('{"name":"run_ended"}')), ('task', jsonb('{"name":"send mail"}'))`), Options{IncludeKey: true})
	to := Installation{DataDir: t.TempDir()}

	done, err := Restore(t.Context(), bytes.NewReader(archive), to, RestoreOptions{})

	require.NoError(t, err)
	assert.Equal(t, []int64{1, 1}, []int64{done.Holds.Mails, done.Holds.Endings})
	using(t, to, func(d *db.DB) {
		var left []string
		require.NoError(t, d.Select(t.Context(), &left, `SELECT args ->> 'name' FROM river_job UNION ALL SELECT id FROM mail_outbox WHERE NOT handing_over`))
		assert.Equal(t, []string{"send mail"}, left)
	})
}

func TestNoServerOpensADatabaseThatIsBeingFilled(t *testing.T) {
	t.Parallel()
	in := Installation{DataDir: t.TempDir(), DatabaseURL: testenv.Postgres(t)}
	target, err := claim(t.Context(), in)
	require.NoError(t, err)

	_, err = db.Open(t.Context(), in.DataDir, in.DatabaseURL)

	require.ErrorContains(t, err, "has not finished")
	require.NoError(t, target.release(context.Background()))
}

func TestAMoveMendsWhatPostgreSQLRefusesAndRetiresSQLite(t *testing.T) {
	t.Parallel()
	in := stored(t, "", `UPDATE users SET name = CAST(x'410042ff' AS TEXT)`)
	in.DatabaseURL = testenv.Postgres(t)
	require.NoError(t, testenv.ExecPostgres(in.DatabaseURL, `CREATE TABLE theirs (n INT)`))
	_, err := Move(t.Context(), in)
	require.ErrorContains(t, err, "not empty")
	require.NoError(t, testenv.ExecPostgres(in.DatabaseURL, `DROP TABLE theirs`))

	done, err := Move(t.Context(), in)

	require.NoError(t, err)
	assert.Equal(t, map[string]int{"users": 1}, done.Mended)
	using(t, in, func(d *db.DB) {
		var name string
		require.NoError(t, d.Get(t.Context(), &name, `SELECT name FROM users`))
		assert.Equal(t, "A\uFFFDB\uFFFD", name)
	})
	_, err = db.Open(t.Context(), in.DataDir, "")
	require.ErrorContains(t, err, "has moved to PostgreSQL")
	_, err = os.Stat(filepath.Join(in.DataDir, db.MovedDir, db.FileName))
	assert.NoError(t, err)
}

func TestNothingIsRestoredUnderARunningNode(t *testing.T) {
	t.Parallel()
	archive, _ := archiveOf(t, stored(t, ""), Options{IncludeKey: true})
	to := Installation{DataDir: t.TempDir(), DatabaseURL: testenv.Postgres(t)}
	node, err := db.Connect(t.Context(), "", to.DatabaseURL)
	require.NoError(t, err)
	defer func() { _ = node.Close() }()
	node.Name(rand.Text())
	require.NoError(t, node.Pool().PingContext(t.Context()))

	_, err = Restore(t.Context(), bytes.NewReader(archive), to, RestoreOptions{})

	assert.ErrorContains(t, err, "stop every node first")
}

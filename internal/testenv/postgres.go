package testenv

import (
	"context"
	"errors"
	"net/url"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// PostgresVar holds the URL of a server to use instead of starting one. Its
// user must be allowed to create databases.
const PostgresVar = "ERRAND_TEST_POSTGRES"

var postgresServer = shareServer(PostgresVar, func() (string, error) {
	if PostgresProgram("initdb") == "" {
		return "", errNoServer
	}
	return postgresAt(runPostgres + " -c autovacuum=off &").start()
})

const runPostgres = `"$2" -D data -k "$PWD" -c listen_addresses= -c max_connections=500 -c shared_buffers=32MB \
	-c fsync=off -c full_page_writes=off -c jit=off`

// postgresAt is a server that the script starts, once its data directory has been made.
func postgresAt(script string) server {
	return server{
		name: "postgres", programs: []string{PostgresProgram("initdb"), PostgresProgram("postgres")}, stopSignal: "QUIT", refusesRoot: true,
		script: `"$1" -D data -U errand -A trust -E UTF8 --locale=C --no-sync && { ` + script + "\n}",
		address: func(dir string) string {
			return "postgres://errand@/postgres?" + url.Values{"host": {dir}, "port": {"5432"}, "sslmode": {"disable"}}.Encode()
		},
		ping: func(address string) error { return ExecPostgres(address, "SELECT 1") },
	}
}

// EachDatabase runs test on SQLite and on PostgreSQL, in parallel with each
// other and with other tests. For SQLite the URL is empty.
func EachDatabase(t *testing.T, test func(t *testing.T, databaseURL string)) {
	t.Helper()
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, "")
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, Postgres(t))
	})
}

// Postgres returns the URL of an empty database that lasts as long as the test.
// If there is no server to be had, see [Missing].
func Postgres(t testing.TB) string {
	t.Helper()
	server := postgresServer(t, "PostgreSQL")
	address, err := url.Parse(server)
	require.NoError(t, err)

	name := newDatabaseName()
	require.NoError(t, ExecPostgres(server, "CREATE DATABASE "+name))
	t.Cleanup(func() { require.NoError(t, ExecPostgres(server, "DROP DATABASE "+name+" WITH (FORCE)")) })
	address.Path = "/" + name
	return address.String()
}

// ExecPostgres runs statements on a connection of their own.
func ExecPostgres(databaseURL, statements string) error {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statements)
	return errors.Join(err, conn.Close(ctx))
}

// PostgresProgram returns the path of one of the server's programs, such as
// pg_dump, or "" if the server is not installed.
func PostgresProgram(name string) string {
	initdb, err := exec.LookPath("initdb")
	if err != nil {
		// Debian keeps the server off the PATH. The pattern is valid.
		found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
		if len(found) == 0 {
			return ""
		}
		initdb = found[len(found)-1]
	}
	// Only some of the programs may have links on the PATH.
	if target, err := filepath.EvalSymlinks(initdb); err == nil {
		initdb = target
	}
	return filepath.Join(filepath.Dir(initdb), name)
}

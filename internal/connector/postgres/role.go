package postgres

import (
	"context"
	"fmt"
	"regexp"

	"github.com/jackc/pgx/v5/pgconn"
)

// powers finds what a read-only transaction does not stop: reading and writing the server's
// files, ending others' sessions, steering the server, and writing over another connection.
// A query can become any role that its own is a member of, so all of those count.
const powers = `
WITH mine AS (SELECT * FROM pg_catalog.pg_roles WHERE pg_catalog.pg_has_role(session_user, oid, 'MEMBER'))
SELECT 'is, or can become, a superuser' FROM mine WHERE rolsuper
UNION ALL SELECT 'may manage replication' FROM mine WHERE rolreplication
UNION ALL SELECT 'is a member of ' || rolname FROM mine
	WHERE rolname IN ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program', 'pg_signal_backend')
UNION ALL SELECT 'may execute ' || proname FROM pg_catalog.pg_proc p, mine
	WHERE proname IN (
		'pg_read_file', 'pg_read_binary_file', 'pg_ls_dir', 'pg_stat_file', 'lo_import', 'lo_export', 'pg_file_write', 'pg_file_rename', 'pg_file_unlink',
		'pg_reload_conf', 'pg_rotate_logfile', 'pg_promote', 'pg_switch_wal', 'pg_create_restore_point', 'pg_backup_start', 'pg_start_backup',
		'pg_wal_replay_pause', 'pg_stat_reset', 'dblink', 'dblink_exec', 'dblink_connect', 'dblink_connect_u')
	-- adminpack leaves a form of pg_file_rename open to all, which calls the one that is not.
	AND prolang <> (SELECT oid FROM pg_catalog.pg_language WHERE lanname = 'sql') AND pg_catalog.has_function_privilege(mine.oid, p.oid, 'EXECUTE')
LIMIT 1`

// checkRole refuses a role that is not fit for free queries. It is asked each time, since
// rights change. As a query, it also ends the time in which the transaction could be made writable.
func checkRole(ctx context.Context, pg *pgconn.PgConn) error {
	found := pg.ExecParams(ctx, powers, nil, nil, nil, nil).Read()
	if found.Err != nil || len(found.Rows) == 0 {
		return found.Err
	}
	return fmt.Errorf("free queries are refused, because the connector's role %s, which a read-only transaction does not stop; "+
		"its owner must use a role that can only SELECT", found.Rows[0][0])
}

// openToAll finds what every role may do from a read-only transaction, and only a superuser can
// forbid: end the role's other sessions, and write to the log that replicas read. A query can call a
// function only by its name, so the rest are the ways to hide one: in text that is run, or in escapes.
// Before version 15, a name may follow a number with no space between.
var openToAll = regexp.MustCompile(`(?i)\b(\d\w*)?((pg_(terminate|cancel)_backend|pg_logical_emit_message|` +
	`query_to_xml\w*|ts_stat|ts_rewrite|crosstab[234]?|connectby|xpath_table)\b|u&")`)

func checkText(sql string) error {
	if found := openToAll.FindString(sql); found != "" {
		return fmt.Errorf("a free query may not hold %s, with which it could do more than read; write it without that", found)
	}
	return nil
}

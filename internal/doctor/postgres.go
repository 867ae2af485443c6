package doctor

import (
	"context"
	"strings"
	"time"

	"errand/internal/db"
)

const maxSkew = 2 * time.Second

func (e *exam) clock(ctx context.Context) (Finding, error) {
	var theirs time.Time
	before := time.Now()
	err := e.db.Get(ctx, &theirs, `SELECT clock_timestamp()`)
	return judgeClock(before, theirs, time.Now()), err
}

// judgeClock takes only what lies outside the question's round trip for a difference.
func judgeClock(before, theirs, after time.Time) Finding {
	const remedy = "Keep both machines' clocks in step with NTP: schedules, delays and expiries go by each node's own."
	switch ahead, behind := before.Sub(theirs), theirs.Sub(after); {
	case ahead > maxSkew:
		return found(Warning, "this machine is %s ahead of the database", ahead.Round(time.Second)).then(remedy)
	case behind > maxSkew:
		return found(Warning, "this machine is %s behind the database", behind.Round(time.Second)).then(remedy)
	default:
		return found(OK, "within %s of the database's", maxSkew)
	}
}

func (e *exam) durability(ctx context.Context) (Finding, error) {
	var off []string
	err := e.db.Select(ctx, &off, `
		SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit', 'full_page_writes', 'autovacuum') AND setting = 'off' ORDER BY name`)
	names := strings.Join(off, ", ")
	switch {
	case strings.Contains(names, "sync"):
		return found(Failed, "off: %s. A crash can lose acknowledged runs, and repeat their effects", names).then("Turn them on, for the server, the database and the user."), err
	case off != nil:
		return found(Warning, "off: %s", names).then("Turn them on: full_page_writes guards against torn pages, and the queue slows down without autovacuum."), err
	default:
		return found(OK, "commits wait for the disk"), err
	}
}

func (e *exam) headroom(ctx context.Context) (Finding, error) {
	// The server, the database and the user each have a limit, and the tightest counts.
	var free int
	err := e.db.Get(ctx, &free, `
		WITH others AS (SELECT datname, usename FROM pg_stat_activity WHERE datname IS NOT NULL AND usename IS NOT NULL AND pid <> pg_backend_pid())
		SELECT least(
			current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int - (SELECT count(*) FROM others),
			(SELECT datconnlimit - (SELECT count(*) FROM others WHERE datname = d.datname) FROM pg_database d WHERE datname = current_database() AND datconnlimit >= 0),
			(SELECT rolconnlimit - (SELECT count(*) FROM others WHERE usename = rolname) FROM pg_roles WHERE rolname = session_user AND rolconnlimit >= 0))`)
	if free < db.NodeConnections {
		return found(Warning, "%d connections are free, and a node takes up to %d", max(free, 0), db.NodeConnections).
			then("Raise max_connections, or the database's or user's CONNECTION LIMIT."), err
	}
	return found(OK, "%d connections are free, and a node takes up to %d", free, db.NodeConnections), err
}

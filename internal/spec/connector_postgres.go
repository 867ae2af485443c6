package spec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Database is a PostgreSQL database of the user's own.
type Database struct {
	URL      string `json:"url" spec:"required,shorthand" doc:"Such as postgres://errand@db.example.com:5432/shop, with no password. It takes the parameter sslmode and, for a socket's directory, host."`
	Password string `json:"password,omitempty" spec:"format=secret_name" doc:"The name of the secret that holds it. Its hosts cover the database's."`
	CA       string `json:"ca,omitempty" spec:"format=certificate" doc:"The certificate, in PEM, to trust instead of the system's."`
}

// Statement is an action on a database.
type Statement struct {
	SQL       string `json:"sql,omitempty" doc:"With postgres, one statement, in which @name is a bound argument."`
	Writes    bool   `json:"writes,omitempty" doc:"The statement may change data. Without it, the database refuses that."`
	FreeQuery bool   `json:"free_query,omitempty" doc:"Instead of sql: the model writes a query, which can only read."`
	MaxRows   int    `json:"max_rows,omitempty" spec:"min=0,max=100000" doc:"Where a query's result is cut. Without it, 200."`
}

const freeQuerySchema = `{"type":"object","properties":{"sql":{"type":"string","description":"One PostgreSQL SELECT."}},"required":["sql"],"additionalProperties":false}`

var destroys = regexp.MustCompile(`(?i)\b(delete|truncate|drop)\b`)

// DatabaseAddress is what a [Database]'s URL says.
type DatabaseAddress struct {
	User, Name string
	// Host is [LocalHost] if there is a Socket.
	Host, Socket string
	Port         uint16
	// SSLMode is "" if the URL does not say.
	SSLMode string
}

// HostPort joins the two.
func (a DatabaseAddress) HostPort() string {
	return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port)))
}

// ParseDatabaseURL never repeats the URL in an error, since it may hold a password.
func ParseDatabaseURL(link string) (a DatabaseAddress, err error) {
	u, err := url.Parse(strings.TrimSpace(link))
	if err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql" {
		return a, errors.New("url is not written like postgres://USER@HOST:5432/DATABASE")
	}
	query := u.Query()
	if _, has := u.User.Password(); has || query.Has("password") {
		return a, errors.New("url holds a password; put that in a secret, and name the secret as password")
	}
	for name := range query {
		if !slices.Contains([]string{"sslmode", "host", "port"}, name) {
			return a, fmt.Errorf("url takes only the parameters sslmode, host and port; remove %s", quote(name))
		}
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), query.Get("port"), "5432"), 10, 16)
	a = DatabaseAddress{
		User: u.User.Username(), Name: strings.TrimPrefix(u.Path, "/"), Host: cmp.Or(u.Hostname(), LocalHost),
		Socket: query.Get("host"), Port: uint16(port), SSLMode: query.Get("sslmode"),
	}
	switch {
	case a.User == "" || a.Name == "" || err != nil || port == 0 || given(u.Hostname() != "", a.Socket != "") != 1 || refuseHost(a.Host) != "":
		return a, errors.New("url needs a user, one host and a database, as in postgres://USER@HOST:5432/DATABASE")
	case a.Socket != "" && !strings.HasPrefix(a.Socket, "/"):
		return a, errors.New("the parameter host is a socket's directory, such as /run/postgresql; a name goes after the @")
	case !slices.Contains([]string{"", "disable", "require", "verify-full"}, a.SSLMode):
		return a, errors.New("sslmode is verify-full, require or disable")
	}
	return a, nil
}

func (c *Connector) checkPostgres(k *checker) {
	if c.Auth != nil || c.Headers != nil {
		k.report("postgres", "a database has no auth or headers; name a secret as its password")
	}
	if name := c.Postgres.Password; name != "" {
		if k.reference("postgres.password", KindSecret, name, "an administrator defines it with kind: secret"); k.defined(KindSecret, name) {
			k.env("postgres.password", []string{name})
		}
	}
	if link, ok := k.settled("postgres.url", c.Postgres.URL, false); ok {
		if a, err := ParseDatabaseURL(link); err != nil {
			k.report("postgres.url", "%v", err)
		} else {
			k.address("postgres.url", a.HostPort())
		}
	}
}

// Bound returns the statement with $1, $2 and so on in place of its arguments, and
// their names in that order. It fails unless they are exactly the action's.
func (a *Action) Bound() (sql string, names []string, err error) {
	declared := pgx.StrictNamedArgs{}
	for _, name := range PropertyNames(a.ownSchema()) {
		declared[name] = name
	}
	sql, ordered, err := declared.RewriteQuery(context.Background(), nil, a.SQL, nil)
	for _, name := range ordered {
		names = append(names, name.(string))
	}
	return sql, names, err
}

func (a *Action) checkStatement(c *checker) {
	switch {
	case given(a.SQL != "", a.FreeQuery) != 1:
		c.report("", "an action on a database has exactly one of sql and free_query")
	case a.FreeQuery && (a.Writes || a.Arguments != nil || a.InputSchema != nil || a.Required != nil):
		c.report("free_query", "a free query only reads, and its one argument is sql; remove writes and the arguments")
	case a.FreeQuery:
	case sqlExpression.MatchString(a.SQL):
		c.report("sql", "sql holds no expressions; write @name, and list name under arguments")
	default:
		// An argument that is fixed and then not used would narrow nothing.
		if _, _, err := a.Bound(); err != nil {
			c.report("sql", "each @name in sql needs an argument, and each argument an @name: %s", strings.NewReplacer("StrictNamedArgs", "arguments", "sql query", "sql").Replace(err.Error()))
		}
	}
}

// sqlExpression leaves alone an array such as '{{1,2},{3,4}}'.
var sqlExpression = regexp.MustCompile(`\{\{\s*\$[a-z]`)

package testenv

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"
)

// Cable is a loopback proxy before a PostgreSQL server, which fails as networks do.
type Cable struct {
	// URL leads to the database through the cable.
	URL string

	mu sync.Mutex
	// whole is closed unless the cable is cut.
	whole    chan struct{}
	onCommit atomic.Pointer[func() bool]
}

// NewCable returns one that lasts as long as the test.
func NewCable(t testing.TB, databaseURL string) *Cable {
	t.Helper()
	config, err := pgconn.ParseConfig(databaseURL)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	through := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: listener.Addr().String(),
		Path: config.Database, RawQuery: "sslmode=disable",
	}
	c := &Cable{URL: through.String(), whole: make(chan struct{})}
	c.Mend()
	t.Cleanup(func() {
		c.Mend()
		_ = listener.Close()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go c.connect(client, config)
		}
	}()
	return c
}

// Cut makes the cable silent. Neither end is told, and what they send is held up until Mend.
func (c *Cable) Cut() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isWhole() {
		c.whole = make(chan struct{})
	}
}

// Mend undoes Cut.
func (c *Cable) Mend() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.isWhole() {
		close(c.whole)
	}
}

func (c *Cable) isWhole() bool {
	select {
	case <-c.whole:
		return true
	default:
		return false
	}
}

// OnCommit calls fn before each COMMIT is passed on, while its transaction holds its locks.
// If fn returns true, the server commits and the connection breaks before the client hears so.
func (c *Cable) OnCommit(fn func() (loseAnswer bool)) { c.onCommit.Store(&fn) }

func (c *Cable) await() {
	c.mu.Lock()
	whole := c.whole
	c.mu.Unlock()
	<-whole
}

func (c *Cable) connect(client net.Conn, to *pgconn.Config) {
	c.await()
	network, address := pgconn.NetworkAddress(to.Host, to.Port)
	server, err := net.Dial(network, address)
	if err != nil {
		_ = client.Close()
		return
	}
	var doomed atomic.Bool
	go c.carry(server, client, func([]byte) bool { return !doomed.Load() })
	c.carry(client, server, func(sent []byte) bool {
		if fn := c.onCommit.Load(); fn != nil && bytes.HasSuffix(sent, []byte("commit\x00")) {
			doomed.Store((*fn)())
		}
		return true
	})
}

func (c *Cable) carry(from, to net.Conn, passes func([]byte) bool) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		pass := passes(buffer[:n])
		if c.await(); err != nil || !pass {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

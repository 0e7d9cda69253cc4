package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store"
)

// Options configure New. The zero value suits a server on loopback.
type Options struct {
	// Token, unless empty, is the bearer token that /v1 and /metrics require.
	Token string
	// Hosts lists the names by which a server without a token may be called,
	// besides localhost and IP addresses. "*" allows all, and with that a page
	// that points its own name at the server.
	Hosts []string
	// Expiry, unless 0, deletes conversations that have had no input for so long.
	Expiry time.Duration
	// Timeout limits a request, with its wait in the queue. The default is 30 s.
	Timeout time.Duration
	// Queue is how many turns may be waiting or running; more get status 429.
	// Other requests have a queue of their own, as long. The default is 128.
	Queue int
	// MaxInputs limits the turns and other inputs of a conversation. The default is 2000.
	MaxInputs int
	// MaxBodyBytes limits a request's body. The default is 1 MiB.
	MaxBodyBytes int
	// MaxSchemaBytes limits a schema sent in a request. The default is 256 KiB.
	MaxSchemaBytes int
	// Logger gets a record for each request, without anything that a client
	// wrote. Nil means no logs.
	Logger *slog.Logger
}

// Budgets in bytes of JSON; the decoded forms take a few times as much.
const (
	maxConversationBytes = 8 << 20
	conversationBudget   = 24 << 20
	schemaBudget         = 8 << 20
)

// Server is an http.Handler. It is safe for concurrent use.
type Server struct {
	tracker *tracker.Tracker
	store   store.Store
	options Options
	mux     *http.ServeMux
	metrics *metrics

	turns, others gate // admit requests, or shed them
	decoding      gate // bounds the memory that parsing schemas and logs takes
	locks         locks
	conversations *cache[*conversation]
	schemas       *cache[*compiled]
	threads       *cache[thread] // chat completions so far, by their messages

	stop    context.CancelFunc
	stopped chan struct{}
}

// New returns a handler for t's services, which may be none if conversations
// bring their own. It does not take over t or s: close them after the Server.
func New(t *tracker.Tracker, s store.Store, options Options) (*Server, error) {
	switch {
	case t == nil || s == nil:
		return nil, errors.New("a server needs a tracker and a store")
	case min(options.Expiry, options.Timeout) < 0,
		min(options.Queue, options.MaxInputs, options.MaxBodyBytes, options.MaxSchemaBytes) < 0:
		return nil, errors.New("a server's limits must not be negative")
	case strings.ContainsFunc(options.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return nil, errors.New("the token must be printable ASCII without spaces")
	}
	options.Hosts = slices.Clone(options.Hosts)
	options.Timeout = cmp.Or(options.Timeout, 30*time.Second)
	options.Queue = cmp.Or(options.Queue, 128)
	options.MaxInputs = cmp.Or(options.MaxInputs, 2000)
	options.MaxBodyBytes = cmp.Or(options.MaxBodyBytes, tracker.MaxInputBytes)
	options.MaxSchemaBytes = cmp.Or(options.MaxSchemaBytes, 256<<10)
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	ctx, stop := context.WithCancel(context.Background())
	server := &Server{
		tracker: t, store: s, options: options,
		turns: make(gate, options.Queue), others: make(gate, options.Queue), decoding: make(gate, 4),
		conversations: newCache[*conversation](conversationBudget), schemas: newCache[*compiled](schemaBudget),
		threads: newCache[thread](conversationBudget),
		stop:    stop, stopped: make(chan struct{}),
	}
	server.metrics = newMetrics(server)
	server.mux = server.newMux()
	go server.sweep(ctx)
	return server, nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Close stops the work on expiry. It can be repeated. To let requests finish,
// call http.Server.Shutdown first.
func (s *Server) Close() error {
	s.stop()
	<-s.stopped
	return nil
}

// sweep deletes expired conversations, and forgets idle ones: another replica
// may have deleted them, and their text should not stay in memory here.
func (s *Server) sweep(ctx context.Context) {
	defer close(s.stopped)
	// A thread outlasts its confirmation, so that a late yes is known to be late.
	const idle, threadIdle = 10 * time.Minute, 24 * time.Hour
	period := time.Minute
	if s.options.Expiry > 0 {
		period = min(period, max(s.options.Expiry/2, 10*time.Millisecond))
	}
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		s.conversations.dropBefore(time.Now().Add(-idle))
		s.threads.dropBefore(time.Now().Add(-threadIdle))
		if s.options.Expiry == 0 {
			continue
		}
		limited, cancel := context.WithTimeout(ctx, time.Minute)
		n, err := s.store.Expire(limited, time.Now().Add(-s.options.Expiry))
		cancel()
		s.metrics.expired.Add(float64(n))
		if err != nil && ctx.Err() == nil {
			s.options.Logger.Error("expiry failed", "cause", err)
		}
	}
}

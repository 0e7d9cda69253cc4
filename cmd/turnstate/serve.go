package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/server"
	"github.com/turnstate/turnstate/tracker/store"
	"github.com/turnstate/turnstate/tracker/store/postgres"
	"github.com/turnstate/turnstate/tracker/store/sqlite"
)

// Secrets come from the environment, as other users can read a command line.
const (
	envToken = "TURNSTATE_TOKEN"
	envStore = "TURNSTATE_STORE"
)

type serveFlags struct {
	trackerFlags
	addr, store, tokenFile, logLevel string
	noAuth                           bool
	sqlite                           sqlite.Options
	server                           server.Options
}

func newServeCommand(base []tracker.Option) *cobra.Command {
	var f serveFlags
	f.base = base
	cmd := &cobra.Command{
		Use:   "serve [--schema FILE...]",
		Short: "Track conversations over HTTP, and serve the playground",
		Long: `Serve tracks conversations over HTTP, and answers a turn only once it is stored.
The playground is at /, and /openapi.json describes the routes. Without --schema,
each conversation brings its own.

An address other than loopback needs a bearer token, from ` + envToken + ` or
--token-file, or else --no-auth. Logs go to standard error as JSON, without users'
text. On SIGINT or SIGTERM, requests in progress are finished first.`,
		Example: `  turnstate serve --schema pizza.yaml
  turnstate serve --schema pizza.yaml --addr :8080 --token-file token --store postgres://db/turnstate`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && len(f.schemas) == 0 {
				return usageError("schema files follow --schema, as in --schema %s", args[0])
			}
			f.schemas = append(f.schemas, args...) // a shell pattern after --schema
			return f.serve(cmd)
		},
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 takes a free one")
	flags.StringVar(&f.store, "store", "", "an SQLite file's `PATH`, or postgres://… or host=… for PostgreSQL (default: $"+envStore+", or turnstate.db)")
	flags.StringVar(&f.tokenFile, "token-file", "", "require the bearer token in `FILE` (default: $"+envToken+")")
	flags.BoolVar(&f.noAuth, "no-auth", false, "listen beyond loopback without a token")
	flags.StringSliceVar(&f.server.Hosts, "allow-host", nil, "a host `NAME` that clients may use when there is no token, or *")
	flags.DurationVar(&f.server.Expiry, "expire", 0, "delete conversations without input for this long, such as 720h (default: never)")
	flags.DurationVar(&f.server.Timeout, "timeout", 30*time.Second, "limit on a request, with its wait in the queue")
	flags.IntVar(&f.server.Queue, "queue", 128, "answer 429 when `N` turns are waiting or running")
	flags.IntVar(&f.server.MaxInputs, "max-turns", 2000, "at most `N` turns and other inputs in a conversation")
	flags.IntVar(&f.server.MaxBodyBytes, "max-body", 1<<20, "limit on a request's body, in `BYTES`")
	flags.IntVar(&f.server.MaxSchemaBytes, "max-schema", 256<<10, "limit on a schema in a request, in `BYTES`")
	flags.Int64Var(&f.sqlite.MaxBytes, "max-store", 0, "limit on the SQLite file, in `BYTES` (default: none)")
	flags.StringVar(&f.logLevel, "log-level", "info", "log from this `LEVEL` up: debug, info, warn or error")
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) (err error) {
	ctx := cmd.Context()
	var level slog.Level
	if level.UnmarshalText([]byte(f.logLevel)) != nil {
		return usageError("--log-level %q is not debug, info, warn or error", f.logLevel)
	}
	f.server.Logger = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level}))
	if err := f.checkLimits(); err != nil {
		return err
	}
	if f.server.Token, err = f.token(); err != nil {
		return err
	}
	addr, err := f.address()
	if err != nil {
		return err
	}
	t, err := f.openTracker(cmd)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.Close()) }()
	listener, err := net.ListenTCP("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; --addr chooses another address", err)
	}
	defer func() { _ = listener.Close() }()
	db, err := f.openStore(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	handler, err := server.New(t, db, f.server)
	if err != nil {
		return err
	}
	defer func() { _ = handler.Close() }()
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Listening on http://%s/\n", listener.Addr())
	return serveUntilDone(ctx, listener, handler, f.server)
}

func (f *serveFlags) checkLimits() error {
	switch o := f.server; {
	case o.Timeout <= 0 || min(o.Queue, o.MaxInputs, o.MaxBodyBytes, o.MaxSchemaBytes) <= 0:
		return usageError("--timeout, --queue, --max-turns, --max-body and --max-schema must be above 0")
	case o.Expiry < 0 || f.sqlite.MaxBytes < 0:
		return usageError("--expire and --max-store must not be negative")
	}
	return nil
}

func (f *serveFlags) token() (string, error) {
	if f.tokenFile == "" {
		return strings.TrimSpace(os.Getenv(envToken)), nil
	}
	text, err := textfile.ReadFile(f.tokenFile, 4<<10)
	if err != nil {
		return "", fmt.Errorf("--token-file: %w", err)
	}
	token := strings.TrimSpace(string(text))
	if token == "" {
		return "", fmt.Errorf("--token-file: %s is empty", f.tokenFile)
	}
	return token, nil
}

// address resolves --addr once, so that what is checked is what is listened on.
func (f *serveFlags) address() (*net.TCPAddr, error) {
	addr, err := net.ResolveTCPAddr("tcp", f.addr)
	switch {
	case err != nil:
		return nil, usageError("--addr %q is not a HOST:PORT such as 127.0.0.1:8080: %v", f.addr, err)
	case f.noAuth && f.server.Token != "":
		return nil, usageError("--no-auth contradicts the token from --token-file or %s", envToken)
	case !addr.IP.IsLoopback() && f.server.Token == "" && !f.noAuth:
		return nil, usageError("--addr %q is open to other machines: set %s or --token-file, or pass --no-auth", f.addr, envToken)
	}
	return addr, nil
}

func (f *serveFlags) openTracker(cmd *cobra.Command) (*tracker.Tracker, error) {
	if len(f.schemas) > 0 {
		return f.open(cmd)
	}
	options, err := f.behaviour()
	if err != nil {
		return nil, err
	}
	return f.modelFlags.open(cmd, nil, options...)
}

// keywordAddress is how libpq's other form of address begins: host=… password=…
var keywordAddress = regexp.MustCompile(`^\s*\w+\s*=`)

func (f *serveFlags) openStore(ctx context.Context) (store.Store, error) {
	place := cmp.Or(f.store, os.Getenv(envStore), "turnstate.db")
	keywords := keywordAddress.MatchString(place)
	switch scheme, _, isURL := strings.Cut(place, "://"); {
	case place == ":memory:":
		return nil, usageError("--store needs a file; POST /v1/track stores nothing")
	case !isURL && !keywords:
		return sqlite.Open(ctx, place, f.sqlite)
	case !keywords && scheme != "postgres" && scheme != "postgresql":
		return nil, usageError("--store takes a file's path or postgres://…, not %s://…", scheme)
	case f.sqlite.MaxBytes != 0:
		return nil, usageError("--max-store applies only to SQLite")
	}
	return postgres.Open(ctx, place)
}

// serveUntilDone serves until ctx ends, and then finishes the requests in progress.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, options server.Options) error {
	const transfer = 10 * time.Second
	web := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: transfer,
		ReadTimeout:       options.Timeout,
		WriteTimeout:      options.Timeout + transfer,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(options.Logger.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	options.Logger.Info("shutting down")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), web.WriteTimeout)
	defer cancel()
	if err := web.Shutdown(ctx); err != nil {
		return errors.Join(fmt.Errorf("requests were cut off at shutdown: %w", err), web.Close())
	}
	return nil
}

// Package pgtest gives tests a PostgreSQL database. Without the environment
// variable TURNSTATE_TEST_POSTGRES, which holds a URL, they are skipped.
package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

func shared(t testing.TB) string {
	t.Helper()
	address := os.Getenv("TURNSTATE_TEST_POSTGRES")
	if address == "" {
		t.Skip("TURNSTATE_TEST_POSTGRES is not set")
	}
	return address
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// URL returns the address of an empty schema, which is dropped after the test.
func URL(t testing.TB) string {
	t.Helper()
	address, schema := shared(t), "test_"+strings.ToLower(rand.Text())
	Exec(t, address, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, address, "DROP SCHEMA "+schema+" CASCADE") })
	u, err := url.Parse(address)
	check(t, err)
	query := u.Query()
	query.Set("search_path", schema)
	u.RawQuery = query.Encode()
	return u.String()
}

// Exec runs statements on a connection of their own.
func Exec(t testing.TB, address, statements string) {
	t.Helper()
	ctx := context.Background() // cleanups run after the test's context ends
	conn, err := pgx.Connect(ctx, address)
	check(t, err)
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, statements)
	check(t, err)
}

// Cluster is a database server on loopback that one test may stop and start.
type Cluster struct {
	URL      string
	t        testing.TB
	bin, dir string
	port     int
}

// NewCluster starts a Cluster from Debian's programs, and removes it after the test.
func NewCluster(t testing.TB) *Cluster {
	t.Helper()
	shared(t)
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(found) == 0 {
		t.Skip("no initdb under /usr/lib/postgresql")
	}
	// Not t.TempDir, whose parent the user postgres cannot enter.
	dir, err := os.MkdirTemp("", "turnstate-postgres")
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	password := rand.Text()
	check(t, os.WriteFile(filepath.Join(dir, "password"), []byte(password), 0o600))
	if os.Geteuid() == 0 {
		check(t, exec.Command("chown", "-R", "postgres", dir).Run())
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	c := &Cluster{t: t, bin: filepath.Dir(found[len(found)-1]), dir: dir, port: free.Addr().(*net.TCPAddr).Port}
	c.URL = fmt.Sprintf("postgres://turnstate:%s@127.0.0.1:%d/postgres?sslmode=disable", password, c.port)
	c.run("initdb", "--username=turnstate", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync")
	check(t, free.Close())
	t.Cleanup(func() {
		if _, err := os.Stat(filepath.Join(dir, "data", "postmaster.pid")); err == nil {
			c.Crash()
		}
	})
	c.Start()
	return c
}

// Start starts the server and waits until it answers. Its default is to
// acknowledge commits early, which a store must override to survive Crash.
func (c *Cluster) Start() {
	c.t.Helper()
	c.run("pg_ctl", "start", "--wait", "--log=log",
		fmt.Sprintf("--options=-h 127.0.0.1 -p %d -k %s -c fsync=off -c synchronous_commit=off -c wal_writer_delay=10s", c.port, c.dir))
}

// Crash stops the server at once, without a checkpoint.
func (c *Cluster) Crash() {
	c.t.Helper()
	c.run("pg_ctl", "stop", "--wait", "--mode=immediate")
}

func (c *Cluster) run(program string, args ...string) {
	c.t.Helper()
	words := append([]string{filepath.Join(c.bin, program), "--pgdata=data"}, args...)
	if os.Geteuid() == 0 { // the server refuses to run as root
		words = append([]string{"runuser", "-u", "postgres", "--"}, words...)
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = c.dir
	if out, err := cmd.CombinedOutput(); err != nil {
		c.t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

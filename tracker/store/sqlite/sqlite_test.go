package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker/store"
	"github.com/turnstate/turnstate/tracker/store/storetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

func open(t *testing.T, path string, options Options) store.Store {
	t.Helper()
	s, err := Open(t.Context(), path, options)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// database makes a file by running statements.
func database(t *testing.T, statements string) string {
	path := filepath.Join(t.TempDir(), "db")
	db, err := sql.Open("sqlite", path)
	check(t, err)
	_, err = db.Exec(statements)
	check(t, errors.Join(err, db.Close()))
	return path
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() (store.Store, error) {
		path := filepath.Join(t.TempDir(), "100% a #1 café.db")
		return func() (store.Store, error) { return Open(t.Context(), path, Options{}) }
	})
}

func TestFormats(t *testing.T) {
	fixture := string(read(t, "testdata/v1.sql"))
	c, err := open(t, database(t, fixture), Options{}).Load(t.Context(), "a", 0)
	if err != nil || string(c.Setup) != "setup" || string(c.Events[0]) != "event" || c.Written.Year() != 2027 {
		t.Errorf("format 1 loads as %+v, %v", c, err)
	}
	text := filepath.Join(t.TempDir(), "pizza.yaml")
	check(t, os.WriteFile(text, []byte("service: Pizza\n"), 0o600))
	for path, want := range map[string]string{
		database(t, fixture+"PRAGMA user_version = 99"): "format 99",
		database(t, "CREATE TABLE theirs (a)"):          "another program",
		text:                                            "not a database",
	} {
		before := read(t, path)
		if _, err := Open(t.Context(), path, Options{}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the path and %q", err, want)
		}
		if !bytes.Equal(read(t, path), before) {
			t.Errorf("%s: the refused file was changed", want)
		}
	}
}

// A killed process cannot show whether writes are synced, so the setting is checked.
func TestSettings(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "db"), Options{MaxBytes: 1 << 20}).(*file).writer
	for pragma, want := range map[string]int{"synchronous": 2, "page_size": pageBytes, "max_page_count": 1 << 20 / pageBytes} {
		var got int
		if check(t, db.QueryRow("PRAGMA "+pragma).Scan(&got)); got != want {
			t.Errorf("%s is %d, want %d", pragma, got, want)
		}
	}
}

// Conversations share pages, and each deletion moves the rows of others.
func TestDeletionRemovesTheText(t *testing.T) {
	const conversations, turns = 200, 8
	path := filepath.Join(t.TempDir(), "db")
	s, ctx, random := open(t, path, Options{}), t.Context(), rand.New(rand.NewPCG(1, 2))
	_, err := s.(*file).writer.Exec("PRAGMA synchronous = OFF") // only to be quick
	check(t, err)
	mark := func(i int) []byte { return fmt.Appendf(nil, "<secret %d>", i) }
	text := func(i int) []byte { return bytes.Repeat(mark(i), 10+random.IntN(60)) }
	for i := range conversations {
		check(t, s.Create(ctx, fmt.Sprint(i), text(i), time.Now()))
	}
	for seq := range turns {
		for _, i := range random.Perm(conversations) {
			check(t, s.Append(ctx, fmt.Sprint(i), store.Entry{Seq: seq, Data: text(i), Key: fmt.Sprint(seq), Receipt: text(i), Time: time.Now()}))
		}
	}
	onDisk := func(i int) int {
		return bytes.Count(read(t, path), mark(i)) + bytes.Count(read(t, path+"-wal"), mark(i))
	}
	if onDisk(0) == 0 {
		t.Fatal("the text is not in the files before its deletion")
	}
	for _, i := range random.Perm(conversations) {
		check(t, s.Delete(ctx, fmt.Sprint(i)))
		if n := onDisk(i); n > 0 {
			t.Errorf("conversation %d is still in the files %d times", i, n)
		}
	}
}

// fill appends events of 64 KiB, up to a number of them or an error.
func fill(t *testing.T, s store.Store, id string, events int) error {
	t.Helper()
	check(t, s.Create(t.Context(), id, nil, time.Now()))
	for seq := range events {
		if err := s.Append(t.Context(), id, store.Entry{Seq: seq, Data: bytes.Repeat([]byte(id), 64<<10/len(id)), Time: time.Now()}); err != nil {
			return err
		}
	}
	return nil
}

func TestADeletionThatWaitsForABackupHoldsUpNoWrite(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "db"), t.Context()
	s := open(t, path, Options{})
	check(t, fill(t, s, "<secret>", 10))
	backup, err := sql.Open("sqlite", path)
	check(t, err)
	defer func() { check(t, backup.Close()) }()
	reading, err := backup.Begin()
	check(t, err)
	check(t, reading.QueryRow("SELECT count(*) FROM events").Scan(new(int)))

	deleted := make(chan error, 1)
	go func() { deleted <- s.Delete(ctx, "<secret>") }()
	for c, err := s.Load(ctx, "<secret>", 0); err == nil; c, err = s.Load(ctx, "<secret>", 0) {
		if len(c.Events) != 10 {
			t.Fatalf("a partly deleted conversation loads with %d events", len(c.Events))
		}
	}
	check(t, fill(t, s, "other", 5))
	check(t, reading.Rollback())
	check(t, <-deleted) // it would have given up if the writes had waited for it
	if bytes.Contains(append(read(t, path), read(t, path+"-wal")...), []byte("<secret>")) {
		t.Error("the text is still in the files")
	}
}

func TestOpenFinishesADeletion(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	s := open(t, path, Options{})
	check(t, fill(t, s, "<secret>", 10))
	check(t, s.(*file).transact(func(tx *sql.Tx) error {
		_, _, err := eraseSome(tx, "id = ?", "<secret>")
		return err
	}))
	check(t, s.Close())
	check(t, open(t, path, Options{}).Close())
	if bytes.Contains(read(t, path), []byte("<secret>")) {
		t.Error("the text is still in the file")
	}
}

// TURNSTATE_TEST_SMALL_DISK names a folder on an empty file system of 12 to 64 MiB, which this test fills.
func TestFullDisk(t *testing.T) {
	dir := os.Getenv("TURNSTATE_TEST_SMALL_DISK")
	if dir == "" {
		t.Skip("TURNSTATE_TEST_SMALL_DISK is not set")
	}
	path, ctx := filepath.Join(dir, "db"), t.Context()
	s := open(t, path, Options{})
	check(t, fill(t, s, "kept", 2))
	for round := range 3 {
		if err := fill(t, s, "<secret>", 1<<10); !errors.Is(err, store.ErrFull) {
			t.Fatalf("round %d: got %v, want ErrFull", round, err)
		}
		if err := s.Ping(ctx); !errors.Is(err, store.ErrFull) {
			t.Errorf("round %d: Ping gives %v, want ErrFull", round, err)
		}
		// Another program takes the last bytes.
		_ = os.WriteFile(filepath.Join(dir, fmt.Sprint(round)), make([]byte, 1<<20), 0o600)
		if round == 1 {
			check(t, s.Close())
			s = open(t, path, Options{})
		}
		check(t, s.Delete(ctx, "<secret>"))
		check(t, s.Ping(ctx))
	}
	if c, err := s.Load(ctx, "kept", 0); err != nil || len(c.Events) != 2 || bytes.Contains(read(t, path), []byte("<secret>")) {
		t.Errorf("the wrong text was deleted: %v", err)
	}
}

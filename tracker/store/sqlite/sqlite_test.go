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

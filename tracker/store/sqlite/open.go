package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker/store"
)

const (
	formatVersion = 1
	applicationID = 0x7475726e // "turn"
	readers       = 4
	pageBytes     = 1024
	lockWait      = 5 * time.Second // for another program that is using the file
)

// When SQLite rebalances a tree it can leave old copies of rows behind, which
// even secure_delete misses. It never moves the part of a row that overflows its
// page, so a page of padding comes before all text.
const tables = `
CREATE TABLE conversations (
	id      TEXT PRIMARY KEY,
	written INTEGER NOT NULL, -- microseconds since 1970
	events  INTEGER NOT NULL  -- -1 while it is being deleted
) STRICT, WITHOUT ROWID;
CREATE INDEX conversations_written ON conversations (written);
-- Apart from conversations, whose row is rewritten by every turn.
CREATE TABLE setups (
	conversation TEXT PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
	pad          BLOB DEFAULT (zeroblob(1024)),
	setup        BLOB
) STRICT;
CREATE TABLE events (
	conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
	seq          INTEGER NOT NULL,
	key          TEXT,
	pad          BLOB DEFAULT (zeroblob(1024)),
	data         BLOB,
	receipt      BLOB,
	PRIMARY KEY (conversation, seq)
) STRICT;
CREATE UNIQUE INDEX events_key ON events (conversation, key) WHERE key IS NOT NULL;`

// Options configure Open. The zero value works.
type Options struct {
	// MaxBytes, unless 0, limits the file: writes that would grow it further fail
	// with store.ErrFull. The write-ahead log takes a few megabytes more.
	MaxBytes int64
}

// Open opens the file at path, or creates it for its owner alone. It refuses a
// database that another program or a later release wrote.
func Open(ctx context.Context, path string, options Options) (store.Store, error) {
	if options.MaxBytes < 0 {
		return nil, fmt.Errorf("%s: the size limit must not be negative", path)
	}
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(abs); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: name a file in it", path)
	}
	// Closing a file drops the process's locks on it, so an existing one is left to SQLite.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		_ = file.Close()
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/")}
	source := fmt.Sprintf("%s?_pragma=busy_timeout(%d)", uri.String(), lockWait.Milliseconds())
	writing := source + "&_txlock=immediate&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"
	writing += fmt.Sprintf("&_pragma=page_size(%d)", pageBytes)
	if options.MaxBytes > 0 {
		writing += fmt.Sprintf("&_pragma=max_page_count(%d)", max(options.MaxBytes/pageBytes, 1))
	}
	s := &file{turn: make(chan struct{}, 1), reserve: reserve(abs + "-reserve")}
	if s.writer, err = sql.Open("sqlite", writing); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if s.reader, err = sql.Open("sqlite", source+"&_pragma=query_only(1)"); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.writer.Close())
	}
	s.writer.SetMaxOpenConns(1)
	s.reader.SetMaxOpenConns(readers)
	s.reader.SetMaxIdleConns(readers)
	if err := s.reserve.lend(func() error { return s.prepare(ctx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.Close())
	}
	// A crash may have cut a deletion short. If this fails too, the next expiry or start finishes it.
	_, _ = s.erase(ctx, "written = ?", erasing)
	_ = s.inTurn(ctx, s.checkpoint)
	s.reserve.fill()
	return s, nil
}

// prepare checks the format, and changes nothing unless the file is ours or empty.
func (s *file) prepare(ctx context.Context) error {
	err := s.write(ctx, func(tx *sql.Tx) error {
		var application, version, objects int
		err := tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
			FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &objects)
		switch {
		case err != nil:
			return err
		case application == 0 && objects == 0:
			_, err = tx.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", tables, applicationID, formatVersion))
			return err
		case application != applicationID:
			return errors.New("this is another program's database")
		case version != formatVersion:
			return fmt.Errorf("the store has format %d, and this release reads %d: upgrade turnstate", version, formatVersion)
		}
		return nil
	})
	if err != nil {
		return err
	}
	_, err = s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL")
	return classify(err)
}

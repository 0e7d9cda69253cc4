package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/turnstate/turnstate/tracker/store"
)

// expiryBatch keeps one transaction of Expire short, so that turns get in between.
const expiryBatch = 200

type file struct {
	reader, writer *sql.DB
	turn           chan struct{} // lets writers in in order of arrival, which sql.DB does not
}

// write runs a transaction. ctx ends only the wait for it, so the outcome is always known.
func (s *file) write(ctx context.Context, work func(*sql.Tx) error) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	tx, err := s.writer.Begin()
	if err != nil {
		return classify(err)
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // after some errors SQLite has already rolled back
		return classify(err)
	}
	return classify(tx.Commit())
}

func classify(err error) error {
	var failure *driver.Error
	if errors.Is(err, sql.ErrNoRows) {
		return store.ErrNotFound
	} else if !errors.As(err, &failure) {
		return err
	}
	switch failure.Code() {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR_SHMSIZE:
		return fmt.Errorf("%w: %w", store.ErrFull, err)
	case codes.SQLITE_CONSTRAINT_PRIMARYKEY, codes.SQLITE_CONSTRAINT_UNIQUE:
		return store.ErrConflict
	}
	return err
}

func (s *file) Create(ctx context.Context, id string, setup []byte, now time.Time) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.Exec("INSERT INTO conversations VALUES (?, ?, 0)", id, now.UnixMicro()); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO setups (conversation, setup) VALUES (?, ?)", id, setup)
		return err
	})
}

func (s *file) Load(ctx context.Context, id string, from int) (*store.Conversation, error) {
	// One statement sees one moment. The conversation's own row sorts first.
	rows, err := s.reader.QueryContext(ctx, `
		SELECT -1 AS seq, written, events, (SELECT setup FROM setups WHERE conversation = ?1 AND ?2 = 0)
			FROM conversations WHERE id = ?1
		UNION ALL SELECT seq, 0, 0, data FROM events WHERE conversation = ?1 AND seq >= ?2
		ORDER BY seq`, id, from)
	if err != nil {
		return nil, classify(err)
	}
	defer func() { _ = rows.Close() }()
	var c *store.Conversation
	for rows.Next() {
		var seq, events int
		var written int64
		var data []byte
		if err := rows.Scan(&seq, &written, &events, &data); err != nil {
			return nil, err
		}
		if seq < 0 {
			c = &store.Conversation{Setup: data, Written: time.UnixMicro(written), Len: events}
		} else if c != nil {
			c.Events = append(c.Events, data)
		}
	}
	if err := rows.Err(); err != nil {
		return nil, classify(err)
	} else if c == nil {
		return nil, store.ErrNotFound
	}
	return c, nil
}

func (s *file) Append(ctx context.Context, id string, e store.Entry) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		var events int
		err := tx.QueryRow("UPDATE conversations SET events = events + 1, written = ? WHERE id = ? RETURNING events",
			e.Time.UnixMicro(), id).Scan(&events)
		if err != nil {
			return err
		} else if events != e.Seq+1 {
			return store.ErrConflict
		}
		_, err = tx.Exec("INSERT INTO events (conversation, seq, key, data, receipt) VALUES (?, ?, nullif(?, ''), ?, ?)",
			id, e.Seq, e.Key, e.Data, e.Receipt)
		return err
	})
}

func (s *file) Receipt(ctx context.Context, id, key string) ([]byte, error) {
	var receipt []byte
	err := s.reader.QueryRowContext(ctx, "SELECT receipt FROM events WHERE conversation = ? AND key = ?", id, key).Scan(&receipt)
	return receipt, classify(err)
}

func (s *file) Delete(ctx context.Context, id string) error {
	n, err := s.remove(ctx, "DELETE FROM conversations WHERE id = ?", id)
	if err != nil {
		return err
	}
	// Even if nothing was found: this may be the retry of a deletion whose scrub failed.
	if err := s.scrub(ctx); err != nil {
		return err
	} else if n == 0 {
		return store.ErrNotFound
	}
	return nil
}

func (s *file) Expire(ctx context.Context, before time.Time) (int, error) {
	for total := 0; ; {
		n, err := s.remove(ctx, "DELETE FROM conversations WHERE id IN (SELECT id FROM conversations WHERE written < ? LIMIT ?)",
			before.UnixMicro(), expiryBatch)
		if err != nil {
			return total, err
		}
		if total += n; total == 0 {
			return 0, nil
		} else if n < expiryBatch {
			return total, s.scrub(ctx)
		}
	}
}

func (s *file) remove(ctx context.Context, statement string, args ...any) (int, error) {
	var n int64
	err := s.write(ctx, func(tx *sql.Tx) error {
		result, err := tx.Exec(statement, args...)
		if err == nil {
			n, err = result.RowsAffected()
		}
		return err
	})
	return int(n), err
}

// scrub empties the write-ahead log, which holds old copies of deleted rows.
func (s *file) scrub(ctx context.Context) error {
	var busy, pages, moved int
	err := s.writer.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved)
	if err == nil && busy != 0 {
		err = errors.New("another program is using the file")
	}
	if err != nil {
		return fmt.Errorf("deleted text is still in the write-ahead log: %w", err)
	}
	return nil
}

func (s *file) Ping(ctx context.Context) error {
	var some bool
	return s.reader.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM conversations)").Scan(&some)
}

func (s *file) Close() error {
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	return errors.Join(s.reader.Close(), s.writer.Close())
}

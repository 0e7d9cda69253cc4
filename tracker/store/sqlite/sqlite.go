package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/turnstate/turnstate/tracker/store"
)

type file struct {
	reader, writer *sql.DB
	turn           chan struct{} // lets writers in in order of arrival, which sql.DB does not
	scrubbing      sync.Mutex
	reserve        reserve
	refused        atomic.Int64 // bytes of the last write that found no room
	probes         singleflight.Group
}

// inTurn gives work the writer. ctx ends only the wait for it, so the outcome is always known.
func (s *file) inTurn(ctx context.Context, work func() error) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return work()
}

// write runs a transaction in its turn.
func (s *file) write(ctx context.Context, work func(*sql.Tx) error) error {
	return s.inTurn(ctx, func() error { return s.transact(work) })
}

// transact runs a transaction. If the disk is full it tries once more, with the
// room that the write-ahead log gives back.
func (s *file) transact(work func(*sql.Tx) error) error {
	try := func() error {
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
	err := try()
	if errors.Is(err, store.ErrFull) && s.checkpoint() == nil {
		return try()
	}
	return err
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
	return s.grow(ctx, len(setup), func(tx *sql.Tx) error {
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
			FROM conversations WHERE id = ?1 AND events >= 0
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
	return s.grow(ctx, len(e.Data)+len(e.Receipt), func(tx *sql.Tx) error {
		var events int
		err := tx.QueryRow("UPDATE conversations SET events = events + 1, written = ? WHERE id = ? AND events >= 0 RETURNING events",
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

func (s *file) Close() error {
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	return errors.Join(s.reader.Close(), s.writer.Close())
}

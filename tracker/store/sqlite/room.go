package sqlite

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"os"

	"github.com/turnstate/turnstate/tracker/store"
)

const (
	reserveBytes  = 4 << 20
	minProbeBytes = 4 << 10 // about the size of a turn
)

// reserve is the path of a file that only takes up room. A deletion has to write
// before it frees anything, so on a full disk it is given this room.
type reserve string

// lend runs work, and once more with the reserve's room if it found the disk full.
func (r reserve) lend(work func() error) error {
	err := work()
	if errors.Is(err, store.ErrFull) && os.Remove(string(r)) == nil {
		return work()
	}
	return err
}

// fill sets the room aside, or half of what there is if that is less. The store works without it.
func (r reserve) fill() {
	file, err := os.OpenFile(string(r), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	// Random bytes, which a file system cannot compress.
	if n, err := io.CopyN(file, rand.Reader, reserveBytes); err != nil {
		_ = file.Truncate(n / 2)
	}
}

// grow is write for a transaction that adds so many bytes. It tells Ping how much room was lacking.
func (s *file) grow(ctx context.Context, bytes int, work func(*sql.Tx) error) error {
	err := s.write(ctx, work)
	if errors.Is(err, store.ErrFull) {
		s.refused.Store(int64(bytes))
	}
	return err
}

// Ping writes a row, as large as any that has been refused, and deletes it in the
// same transaction. Concurrent calls share one write, so that they cannot crowd out turns.
func (s *file) Ping(ctx context.Context) error {
	probe := s.probes.DoChan("", func() (any, error) {
		refused, id := s.refused.Load(), rand.Text()
		err := s.write(context.WithoutCancel(ctx), func(tx *sql.Tx) error {
			_, err := tx.Exec(`INSERT INTO conversations VALUES (?1, 0, 0);
				INSERT INTO setups (conversation, setup) VALUES (?1, zeroblob(?2));
				DELETE FROM conversations WHERE id = ?1`, id, max(refused, minProbeBytes))
			return err
		})
		if err == nil {
			s.refused.CompareAndSwap(refused, 0)
		}
		return nil, err
	})
	select {
	case done := <-probe:
		return done.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

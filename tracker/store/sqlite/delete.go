package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/turnstate/turnstate/tracker/store"
)

const (
	// eraseBytes keeps one transaction of a deletion short, so that turns get in
	// between, and so that it fits into the reserve.
	eraseBytes = 256 << 10
	// erasing is the time of a conversation that is partly deleted, and so expired.
	erasing = math.MinInt64

	checkpointWait = 20 * time.Millisecond  // for readers, during which nothing is written
	scrubPause     = 100 * time.Millisecond // between such waits
)

var errInUse = errors.New("another program is using the file")

func (s *file) Delete(ctx context.Context, id string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	n, err := s.erase(context.WithoutCancel(ctx), "id = ?", id) // never left half done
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
	n, err := s.erase(ctx, "written < ?", before.UnixMicro())
	if err != nil || n == 0 {
		return n, err
	}
	return n, s.scrub(ctx)
}

// erase deletes the conversations that meet a condition, and counts them.
func (s *file) erase(ctx context.Context, condition string, arg any) (total int, err error) {
	for more := true; more; {
		var n int
		err := s.inTurn(ctx, func() error {
			return s.reserve.lend(func() error {
				return s.transact(func(tx *sql.Tx) (err error) {
					n, more, err = eraseSome(tx, condition, arg)
					return err
				})
			})
		})
		if err != nil {
			return total, err
		}
		total += n
	}
	return total, nil
}

// eraseSome deletes about eraseBytes. A conversation that it does not finish is hidden from then on.
func eraseSome(tx *sql.Tx, condition string, arg any) (finished int, more bool, err error) {
	for erased := 0; erased < eraseBytes; {
		var id string
		var bytes int
		err := tx.QueryRow("SELECT id FROM conversations WHERE "+condition+" LIMIT 1", arg).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return finished, false, nil
		} else if err != nil {
			return 0, false, err
		}
		err = tx.QueryRow(`DELETE FROM events WHERE rowid = (SELECT rowid FROM events WHERE conversation = ? LIMIT 1)
			RETURNING ifnull(length(data), 0) + ifnull(length(receipt), 0)`, id).Scan(&bytes)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			finished++
			if err = tx.QueryRow("SELECT ifnull(sum(length(setup)), 0) FROM setups WHERE conversation = ?", id).Scan(&bytes); err == nil {
				_, err = tx.Exec("DELETE FROM conversations WHERE id = ?", id)
			}
		case err == nil && erased+bytes+2*pageBytes >= eraseBytes:
			_, err = tx.Exec("UPDATE conversations SET events = -1, written = ? WHERE id = ?", int64(erasing), id)
		}
		if err != nil {
			return 0, false, err
		}
		erased += bytes + 2*pageBytes
	}
	return finished, true, nil
}

// scrub empties the write-ahead log, which holds old copies of deleted rows. While
// a reader such as a backup prevents that, it waits without holding up writes.
func (s *file) scrub(ctx context.Context) error {
	deadline := time.Now().Add(lockWait)
	s.scrubbing.Lock()
	defer s.scrubbing.Unlock()
	for {
		err := s.inTurn(ctx, func() error {
			defer s.reserve.fill()
			return s.reserve.lend(s.checkpoint)
		})
		if err == nil {
			return nil
		} else if !errors.Is(err, errInUse) || time.Now().After(deadline) {
			// Not %w: ErrFull would say that nothing has changed.
			return fmt.Errorf("deleted text is still in the write-ahead log: %v", err)
		}
		time.Sleep(scrubPause)
	}
}

// checkpoint moves the write-ahead log into the file. The caller has the writer.
func (s *file) checkpoint() error {
	wait := func(d time.Duration) error {
		_, err := s.writer.Exec(fmt.Sprintf("PRAGMA busy_timeout = %d", d.Milliseconds()))
		return err
	}
	if err := wait(checkpointWait); err != nil {
		return classify(err)
	}
	var busy, pages, moved int
	err := s.writer.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved)
	if err == nil && busy != 0 {
		err = errInUse
	}
	return errors.Join(classify(err), wait(lockWait))
}

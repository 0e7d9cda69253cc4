package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/turnstate/turnstate/tracker/store"
)

const expiryBatch = 1000

// SQLSTATE codes.
const (
	uniqueViolation = "23505"
	diskFull        = "53100"
)

// minProbeBytes is about the size of a turn.
const minProbeBytes = 4 << 10

type database struct {
	pool    *pgxpool.Pool
	refused *atomic.Int64 // bytes of the last write that found no room
}

func classify(err error) error {
	var failure *pgconn.PgError
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return store.ErrNotFound
	case !errors.As(err, &failure):
		return err
	case failure.Code == uniqueViolation:
		return store.ErrConflict
	case failure.Code == diskFull:
		return fmt.Errorf("%w: %w", store.ErrFull, err)
	}
	return err
}

func (d database) Create(ctx context.Context, id string, setup []byte, now time.Time) error {
	_, err := d.pool.Exec(ctx, "INSERT INTO turnstate_conversations VALUES ($1, $2, 0, $3)", id, now, setup)
	return d.wrote(len(setup), err)
}

// wrote classifies the outcome of a write, and tells Ping how much room was lacking.
func (d database) wrote(bytes int, err error) error {
	if err = classify(err); errors.Is(err, store.ErrFull) {
		d.refused.Store(int64(bytes))
	}
	return err
}

func (d database) Load(ctx context.Context, id string, from int) (*store.Conversation, error) {
	var c store.Conversation
	err := d.pool.QueryRow(ctx, `
		SELECT CASE WHEN $2 = 0 THEN setup END, written, events,
			ARRAY (SELECT data FROM turnstate_events WHERE conversation = $1 AND seq >= $2 ORDER BY seq)
		FROM turnstate_conversations WHERE id = $1`, id, from).Scan(&c.Setup, &c.Written, &c.Len, &c.Events)
	if err != nil {
		return nil, classify(err)
	}
	return &c, nil
}

func (d database) Append(ctx context.Context, id string, e store.Entry) error {
	// The update locks the row, and a writer that waited for it finds that the count has moved on.
	tag, err := d.pool.Exec(ctx, `
		WITH counted AS (
			UPDATE turnstate_conversations SET events = events + 1, written = $3 WHERE id = $1 AND events = $2 RETURNING id
		)
		INSERT INTO turnstate_events SELECT id, $2, nullif($4, ''), $5, $6 FROM counted`,
		id, e.Seq, e.Time, e.Key, e.Data, e.Receipt)
	if err != nil || tag.RowsAffected() == 1 {
		return d.wrote(len(e.Data)+len(e.Receipt), err)
	}
	if err := d.pool.QueryRow(ctx, "SELECT FROM turnstate_conversations WHERE id = $1", id).Scan(); err != nil {
		return classify(err)
	}
	return store.ErrConflict
}

func (d database) Receipt(ctx context.Context, id, key string) ([]byte, error) {
	var receipt []byte
	err := d.pool.QueryRow(ctx, "SELECT receipt FROM turnstate_events WHERE conversation = $1 AND key = $2", id, key).Scan(&receipt)
	return receipt, classify(err)
}

func (d database) Delete(ctx context.Context, id string) error {
	tag, err := d.pool.Exec(ctx, "DELETE FROM turnstate_conversations WHERE id = $1", id)
	if err == nil && tag.RowsAffected() == 0 {
		return store.ErrNotFound
	}
	return classify(err)
}

func (d database) Expire(ctx context.Context, before time.Time) (int, error) {
	for total := 0; ; {
		// A locked row is being written, or expired by another replica.
		tag, err := d.pool.Exec(ctx, `DELETE FROM turnstate_conversations WHERE id = ANY (ARRAY (
			SELECT id FROM turnstate_conversations WHERE written < $1 LIMIT $2 FOR UPDATE SKIP LOCKED))`, before, expiryBatch)
		total += int(tag.RowsAffected())
		if err != nil || tag.RowsAffected() < expiryBatch {
			return total, classify(err)
		}
	}
}

// Ping writes an event, as large as any that has been refused, and takes it back.
func (d database) Ping(ctx context.Context) error {
	tx, err := d.pool.Begin(ctx)
	if err != nil {
		return classify(err)
	}
	defer func() { _ = tx.Rollback(ctx) }()
	refused := d.refused.Load()
	data := make([]byte, max(refused, minProbeBytes))
	_, _ = rand.Read(data) // so that it is not compressed
	_, err = tx.Exec(ctx, `WITH made AS (INSERT INTO turnstate_conversations VALUES ($1, now(), 1) RETURNING id)
		INSERT INTO turnstate_events SELECT id, 0, NULL, $2 FROM made`, rand.Text(), data)
	if err == nil {
		d.refused.CompareAndSwap(refused, 0)
	}
	return classify(err)
}

func (d database) Close() error {
	d.pool.Close()
	return nil
}

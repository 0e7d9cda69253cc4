package reading

import (
	"context"

	"github.com/turnstate/turnstate/schemas"
)

// Reader is what the tracker needs of the encoder. It must be safe for concurrent use.
type Reader interface {
	// Read returns one Reading for each Frame.
	Read(ctx context.Context, frames []Frame) ([]Reading, error)
	// Shortlist returns the n services that text most likely concerns.
	Shortlist(ctx context.Context, text string, services []*schemas.Service, n int) ([]*schemas.Service, error)
	// Links returns every plausible link from one service's slots to another's.
	Links(ctx context.Context, from, to *schemas.Service) ([]Link, error)
}

type readerKey struct{}

// WithReader makes tracker.Open use r and load no model. It lets this module's
// tests script the readings without adding to the public API.
func WithReader(ctx context.Context, r Reader) context.Context {
	return context.WithValue(ctx, readerKey{}, r)
}

// ReaderFrom returns the Reader given to WithReader, or nil.
func ReaderFrom(ctx context.Context) Reader {
	r, _ := ctx.Value(readerKey{}).(Reader)
	return r
}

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

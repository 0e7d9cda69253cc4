package tracker

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
)

// Tracker holds a model and a set of services. It is safe for concurrent use,
// and one serves any number of conversations.
type Tracker struct {
	reader   reading.Reader
	release  func() error // nil if the model is another Tracker's
	config   config
	schemas  []schemas.Service
	services []*schemas.Service // into schemas; the model caches its work by these pointers
	byName   map[string]*schemas.Service
	digests  map[string]string
}

// Open loads the model. The services must not be modified afterwards. They may
// be empty if the Tracker is only a base for ForServices.
func Open(ctx context.Context, model *models.Model, services []schemas.Service, options ...Option) (*Tracker, error) {
	base := Tracker{config: config{clock: time.Now}}
	t, err := base.ForServices(services, options...)
	if err != nil {
		return nil, err
	}
	if t.reader = reading.ReaderFrom(ctx); t.reader != nil {
		return t, nil
	}
	if model == nil {
		return nil, errors.New("no model: pass models.Default() or the result of models.Load")
	}
	enc, err := encoder.Open(ctx, model, t.config.encoder)
	if err != nil {
		return nil, err
	}
	t.reader, t.release = enc, enc.Close
	return t, nil
}

// ForServices returns a Tracker for other services that shares t's model, and
// so costs little. It starts from t's options; those about threads and the
// runtime have no effect here. It needs no Close, and works until t is closed.
func (t *Tracker) ForServices(services []schemas.Service, options ...Option) (*Tracker, error) {
	d := &Tracker{
		reader: t.reader, config: t.config, schemas: services,
		byName: map[string]*schemas.Service{}, digests: map[string]string{},
	}
	for _, option := range options {
		if option != nil {
			option(&d.config)
		}
	}
	if order := d.config.settings.DateOrder; order != "" && order != DayFirst && order != MonthFirst {
		return nil, invalid("date order %q is neither %q nor %q", order, DayFirst, MonthFirst)
	}
	if d.config.clock == nil {
		d.config.clock = time.Now
	}
	if len(services) > 0 {
		if err := schemas.Validate(services); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
		}
	}
	for i := range services {
		s := &services[i]
		d.services = append(d.services, s)
		encoded, err := json.Marshal(s)
		if err != nil {
			return nil, fmt.Errorf("service %q: %w", s.Name, err)
		}
		sum := sha256.Sum256(encoded)
		d.byName[s.Name], d.digests[s.Name] = s, hex.EncodeToString(sum[:8])
	}
	return d, nil
}

// checkSchema checks what update relies on, in a schema read from a log.
func checkSchema(s *schemas.Service) error {
	if s.Name == "" {
		return invalid("a service has no name")
	}
	for i, slot := range s.Slots {
		if slot.Name == "" || s.Slot(slot.Name) != &s.Slots[i] {
			return invalid("service %q: slot %d needs a name of its own", s.Name, i+1)
		}
	}
	for i, intent := range s.Intents {
		if intent.Name == "" || s.Intent(intent.Name) != &s.Intents[i] {
			return invalid("service %q: intent %d needs a name of its own", s.Name, i+1)
		}
		for _, slot := range slices.Concat(intent.Required, sortedKeys(intent.Optional)) {
			if s.Slot(slot) == nil {
				return invalid("service %q: intent %q takes the unknown slot %q", s.Name, intent.Name, slot)
			}
		}
	}
	return nil
}

// Services returns the Tracker's services, which must not be modified.
func (t *Tracker) Services() []schemas.Service { return t.schemas }

// Close waits for turns in progress and frees the model. It can be repeated.
// Conversations can still be inspected and saved afterwards.
func (t *Tracker) Close() error {
	if t.release == nil {
		return nil
	}
	return t.release()
}

// NewConversation starts a conversation with a random, unguessable ID.
func (t *Tracker) NewConversation() *Conversation { return t.NewConversationWithID(rand.Text()) }

// NewConversationWithID starts a conversation with the host's own ID.
// Idempotency keys derive from it, so it must not be used for another.
func (t *Tracker) NewConversationWithID(id string) *Conversation {
	return &Conversation{tracker: t, busy: make(chan struct{}, 1), state: newState(string([]rune(id)))}
}

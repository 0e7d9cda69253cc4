package tracker

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/understand"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// SlotType returns the type by which a slot's values are read, and what it was
// told by: "declared", "values", "pattern", "name", "description" or "default".
func SlotType(slot *schemas.Slot) (t schemas.Type, basis string) { return values.Infer(slot) }

// SlotUnit returns the unit or currency, declared or inferred, that a slot's values are converted or held to, or "".
func SlotUnit(slot *schemas.Slot) string { return values.Unit(slot) }

// RangeStarts gives, for each slot that ends a range, the slot that starts it, whether that is declared or inferred.
func RangeStarts(service *schemas.Service) map[string]string {
	starts := map[string]string{}
	for _, pair := range values.FindPairs(service) {
		starts[pair.End] = pair.Start
	}
	return starts
}

// Tracker holds a model and a set of services. It is safe for concurrent use,
// and one serves any number of conversations.
type Tracker struct {
	reader  understand.Reader
	release func() error // nil if the model is another Tracker's
	config  config
	schemas []schemas.Service
	digests map[string]string
}

// Open loads the model. The services must not be modified afterwards. They may
// be empty if the Tracker is only a base for ForServices.
func Open(ctx context.Context, model *models.Model, services []schemas.Service, options ...Option) (*Tracker, error) {
	base := Tracker{config: config{clock: time.Now}}
	t, err := base.ForServices(services, options...)
	if err != nil {
		return nil, err
	}
	if t.reader.Model != nil {
		return t, nil
	}
	if model == nil {
		return nil, errors.New("no model: pass models.Default() or the result of models.Load")
	}
	enc, err := encoder.Open(ctx, model, t.config.encoder)
	if err != nil {
		return nil, err
	}
	t.reader.Model, t.release = enc, enc.Close
	return t, nil
}

// ForServices returns a Tracker for other services that shares t's model, and
// so costs little. It starts from t's options; those about threads and the
// runtime have no effect here. It needs no Close, and works until t is closed.
func (t *Tracker) ForServices(services []schemas.Service, options ...Option) (*Tracker, error) {
	services = schemas.WithSecrets(services)
	d := &Tracker{
		config: t.config, schemas: services, digests: map[string]string{},
	}
	for _, option := range options {
		if option != nil {
			option(&d.config)
		}
	}
	if order := DateOrder(d.config.settings.DateOrder); order != "" && order != DayFirst && order != MonthFirst {
		return nil, state.Invalid("date order %q is neither %q nor %q", order, DayFirst, MonthFirst)
	}
	d.reader = understand.Reader{Model: cmp.Or(d.config.reader, t.reader.Model), ByName: map[string]*schemas.Service{}, Settings: d.config.settings}
	if d.config.settings.ConfirmWithin < 0 {
		return nil, state.Invalid("the time within which to confirm must not be negative")
	}
	if d.config.clock == nil {
		d.config.clock = time.Now
	}
	if len(services) > 0 {
		if err := schemas.Validate(services); err != nil {
			return nil, fmt.Errorf("%w: %w", state.ErrInvalid, err)
		}
	}
	for i := range services {
		s := &services[i]
		d.reader.Services = append(d.reader.Services, s)
		encoded, err := json.Marshal(s)
		if err != nil {
			return nil, fmt.Errorf("service %q: %w", s.Name, err)
		}
		sum := sha256.Sum256(encoded)
		d.reader.ByName[s.Name], d.digests[s.Name] = s, hex.EncodeToString(sum[:8])
	}
	return d, nil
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
// Conversations that share one have different idempotency keys, unless their first
// inputs also give the same Time: that is one conversation, sent again.
func (t *Tracker) NewConversationWithID(id string) *Conversation {
	return &Conversation{tracker: t, busy: make(chan struct{}, 1), state: state.NewState(string([]rune(id)))}
}

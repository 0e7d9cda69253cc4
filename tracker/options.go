package tracker

import (
	"time"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// An Option changes how a Tracker works.
type Option func(*config)

type config struct {
	encoder  encoder.Options
	reader   reading.Reader
	clock    func() time.Time
	zone     *time.Location
	settings state.Settings
}

// WithThreads limits the CPU threads that the model uses. The default is all.
func WithThreads(n int) Option { return func(c *config) { c.encoder.Threads = n } }

// WithRuntime gives the path of the ONNX Runtime shared library.
func WithRuntime(path string) Option { return func(c *config) { c.encoder.Runtime = path } }

// WithRuntimeFetch lets Open download ONNX Runtime into the user's cache if it
// finds none. Without it the library never uses the network.
func WithRuntimeFetch() Option { return func(c *config) { c.encoder.FetchRuntime = true } }

// WithReader reads turns with r, such as a trackertest.Script. Open then loads no
// model, and needs neither cgo nor the runtime.
func WithReader(r Reader) Option { return func(c *config) { c.reader = r } }

// Reader stands in for the model. See package trackertest.
type Reader interface{ reading.Reader }

// WithClock supplies the time of inputs that have none. The default is time.Now.
func WithClock(now func() time.Time) Option { return func(c *config) { c.clock = now } }

// WithTimeZone gives the user's time zone, in which "today" and "in an hour" are
// read. The default is the zone of each input's own time.
func WithTimeZone(zone *time.Location) Option { return func(c *config) { c.zone = zone } }

// WithDateOrder settles dates such as 03/04, which are otherwise asked about.
func WithDateOrder(order DateOrder) Option {
	return func(c *config) { c.settings.DateOrder = state.DateOrder(order) }
}

// WithPlainBounds takes "after 6 pm" as the value 6 pm and not as a Constraint,
// as the labels of SGD and MultiWOZ do.
func WithPlainBounds() Option { return func(c *config) { c.settings.PlainBounds = true } }

// WithMovesSaid promises that the host shows the user the Text of every move,
// unless it sends a system turn in its place. Without the promise, an offer or
// a confirmation counts as put to the user only once it arrives as a system turn.
func WithMovesSaid() Option { return func(c *config) { c.settings.MovesSaid = true } }

// WithConfirmWithin sets how long after a confirmation a yes still releases its
// call. A later one is asked again. The default is 30 minutes.
func WithConfirmWithin(d time.Duration) Option {
	return func(c *config) { c.settings.ConfirmWithin = d }
}

// WithFewQuestions asks for several values at once, and leaves more doubts to
// the final confirmation.
func WithFewQuestions() Option { return func(c *config) { c.settings.FewQuestions = true } }

// WithoutRepair only fills slots: no conflicts, stale values, rollback flags or
// escalation after failures. Transactions still need confirmation and permission.
func WithoutRepair() Option { return func(c *config) { c.settings.NoRepair = true } }

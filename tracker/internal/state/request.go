package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
)

// maxEnded is how many requests of a service are kept after they have ended.
const maxEnded = 4

// Request is one use of one intent.
type Request struct {
	ID string `json:"id,omitzero"` // empty until something is asked
	// Line is shared by a search and the requests that go on with its values.
	Line   string        `json:"line,omitzero"`
	Status RequestStatus `json:"status,omitzero"`

	Intent    string   `json:"intent,omitzero"` // empty if there never was one
	IntentP   float64  `json:"intent_p,omitzero"`
	Rivals    []string `json:"rivals,omitzero"`     // the intents that it may be for, until the user says which
	Task      string   `json:"task,omitzero"`       // the last intent other than NoIntent
	TaskEvent int      `json:"task_event,omitzero"` // when it started
	// Asked orders the requests that wait: those of the latest event come first.
	Asked  int  `json:"asked,omitzero"`
	Queued bool `json:"queued,omitzero"` // it waits, and has not yet had its turn
	Idle   bool `json:"idle,omitzero"`   // nothing is to be done about it until the user takes it up
	Made   bool `json:"made,omitzero"`   // its call has been made
	// Announced says that the host told the user of a success, with no call released.
	Announced bool `json:"announced,omitzero"`

	Values
	// Items is nil unless there are several. ItemSlots are then the slots that each has for
	// itself. Those of the item at hand, ItemAt, are in Values and not in Items.
	Items     []Values `json:"items,omitzero"`
	ItemSlots []string `json:"item_slots,omitzero"`
	ItemAt    int      `json:"item_at,omitzero"`

	Results  Results `json:"results,omitzero"`
	Failures int     `json:"failures,omitzero"` // calls that have failed in a row
}

// Values is what the user wants of some slots.
type Values struct {
	Goals       map[string]Goal         `json:"goals,omitzero"`
	Replaced    map[string][]Goal       `json:"replaced,omitzero"` // oldest first; a zero goal means that the slot was empty
	Constraints map[string][]Constraint `json:"constraints,omitzero"`
	Issues      map[string]Issue        `json:"issues,omitzero"` // by slot
}

// NewValues returns Values without any.
func NewValues() Values {
	return Values{map[string]Goal{}, map[string][]Goal{}, map[string][]Constraint{}, map[string]Issue{}}
}

// Take makes the slots what they are in from.
func (v Values) Take(from Values, slots ...string) {
	for _, slot := range slots {
		take(v.Goals, from.Goals, slot)
		take(v.Replaced, from.Replaced, slot)
		take(v.Constraints, from.Constraints, slot)
		take(v.Issues, from.Issues, slot)
	}
}

func take[V any](to, from map[string]V, key string) {
	if value, ok := from[key]; ok {
		to[key] = value
	} else {
		delete(to, key)
	}
}

// Forget empties the slots, and leaves no trace of them.
func (v Values) Forget(slots ...string) { v.Take(Values{}, slots...) }

// Item returns the values of one of several items.
func (r *Request) Item(i int) Values {
	if i != r.ItemAt {
		return r.Items[i]
	}
	item := NewValues()
	item.Take(r.Values, r.ItemSlots...)
	return item
}

// Select makes an item the one at hand.
func (r *Request) Select(i int) {
	if i != r.ItemAt {
		r.Items[r.ItemAt] = r.Item(r.ItemAt)
		r.Take(r.Items[i], r.ItemSlots...)
		r.Items[i], r.ItemAt = NewValues(), i
	}
}

// FirstItem returns the first item that passes a test while it is at hand, or -1.
// A request without items counts as one.
func (r *Request) FirstItem(test func() bool) int {
	defer r.Select(r.ItemAt)
	for i := range max(len(r.Items), 1) {
		if r.Select(i); test() {
			return i
		}
	}
	return -1
}

// All returns the service's requests, the one at hand first and then the latest left.
func (sv *Service) All() []*Request {
	all := []*Request{&sv.Request}
	for i := range slices.Backward(sv.Others) {
		all = append(all, &sv.Others[i])
	}
	return all
}

// Request returns the request with an ID, or nil.
func (st *State) Request(id string) *Request {
	for _, sv := range st.Services {
		for _, r := range sv.All() {
			if r.ID == id {
				return r
			}
		}
	}
	return nil
}

// Swap puts the request with an ID at hand, if the service has it. The function that it returns undoes that.
func (sv *Service) Swap(id string) (undo func()) {
	i := slices.IndexFunc(sv.Others, func(r Request) bool { return r.ID == id })
	swap := func() {
		if i >= 0 {
			sv.Request, sv.Others[i] = sv.Others[i], sv.Request
		}
	}
	swap()
	return swap
}

// Leave puts the request at hand among the others, and next in its place.
func (sv *Service) Leave(next Request) {
	sv.Others = append(slices.DeleteFunc(sv.Others, func(r Request) bool { return r.ID == next.ID }), sv.Request)
	sv.Request = next
}

// TakeUp turns to a request that waits.
func (s *Step) TakeUp(sv *Service, id string) {
	i := slices.IndexFunc(sv.Others, func(r Request) bool { return r.ID == id })
	if i >= 0 {
		old := sv.ID
		sv.Leave(sv.Others[i])
		sv.ForgetPrompts()
		s.Change(sv, Change{Kind: ChangeRequest, Old: old, New: id})
	}
}

// ForgetPrompts keeps what the system confirmed for one request from being accepted for another.
func (sv *Service) ForgetPrompts() {
	maps.DeleteFunc(sv.Mentions, func(_ string, m Mention) bool { return m.Act == reading.Confirm || m.Act == reading.Request })
}

// Trim drops the oldest requests that have ended, beyond a few.
func (sv *Service) Trim() {
	ended := -maxEnded
	for _, r := range sv.Others {
		if r.Status != RequestOpen {
			ended++
		}
	}
	sv.Others = slices.DeleteFunc(sv.Others, func(r Request) bool {
		if r.Status == RequestOpen {
			return false
		}
		ended--
		return ended >= 0
	})
}

// CompareIDs orders requests by age.
func CompareIDs(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// OfLine returns the latest request of a line, or nil.
func (sv *Service) OfLine(line string) *Request {
	all := sv.All()
	if i := slices.IndexFunc(all, func(r *Request) bool { return r.Line == line }); i >= 0 {
		return all[i]
	}
	return nil
}

// ByTurn orders the requests that wait: the latest interrupted first, and those asked for together in their order.
func ByTurn(a, b *Request) int { return cmp.Or(b.Asked-a.Asked, CompareIDs(a.ID, b.ID)) }

package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
)

const maxValidFor = 10 * 365 * 24 * 60 * 60

// The errors that package tracker exports.
var (
	ErrInvalid = errors.New("invalid input")
	ErrIllegal = errors.New("illegal transition")
)

func Invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrInvalid, fmt.Sprintf(format, args...))
}

func Illegal(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrIllegal, fmt.Sprintf(format, args...))
}

func ExplainJSON(err error) string {
	var mismatch *json.UnmarshalTypeError
	var syntax *json.SyntaxError
	var when *time.ParseError
	switch {
	case errors.As(err, &mismatch) && mismatch.Field == "":
		return "expected a JSON object, found " + mismatch.Value
	case errors.As(err, &mismatch):
		want := map[reflect.Kind]string{
			reflect.String: "a string", reflect.Slice: "an array", reflect.Bool: "true or false", reflect.Int: "a whole number",
		}[mismatch.Type.Kind()]
		if want == "" {
			want = "an object"
		}
		return fmt.Sprintf("%q must be %s, found %s", strings.TrimPrefix(mismatch.Field, "Input."), want, mismatch.Value)
	case errors.As(err, &syntax):
		return fmt.Sprintf("not JSON at byte %d: %v", syntax.Offset, err)
	case errors.As(err, &when):
		return fmt.Sprintf("time %q is not in RFC 3339 form, such as 2027-01-04T09:30:00Z", when.Value)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "the JSON ends too early"
	}
	return strings.TrimPrefix(err.Error(), "json: ")
}

// Tidy evens out letter case and encoding, without writing to the caller's slices.
func (in *Input) Tidy() {
	in.Speaker = Speaker(strings.ToLower(strings.TrimSpace(string(in.Speaker))))
	if len(in.Text) <= MaxTurnBytes {
		in.Text = string([]rune(in.Text)) // each invalid byte becomes U+FFFD, as in JSON
	}
	in.Acts = slices.Clone(in.Acts)
	for i := range in.Acts {
		in.Acts[i].Act = strings.ToUpper(in.Acts[i].Act)
	}
}

var systemActs = []string{
	reading.Request, reading.Offer, reading.Confirm, reading.Inform, reading.OfferIntent, reading.InformCount,
	reading.NotifySuccess, reading.NotifyFailure, reading.ReqMore, reading.Goodbye,
}

// CheckShape makes the checks that need no schema and no state.
func (in *Input) CheckShape() error {
	switch kinds := in.Kinds(); {
	case len(kinds) == 0:
		return Invalid(`needs "speaker", "role", or one of result, proposal, edit, facts, consent, permissions, channel and control`)
	case len(kinds) > 1:
		return Invalid("%s cannot share one input", english.List(kinds, "and"))
	case in.Speaker != "" && in.Speaker != User && in.Speaker != System:
		return Invalid(`speaker %q is neither "user" nor "system"`, in.Speaker)
	case in.Speaker == "" && (in.Text != "" || in.Acts != nil || in.Services != nil || in.Attachments != nil):
		return Invalid(`text, acts, services and attachments need a "speaker"`)
	case len(in.Text) > MaxTurnBytes:
		return Invalid("the turn has %d bytes; the limit is %d", len(in.Text), MaxTurnBytes)
	case in.Speaker == User && len(in.Acts) > 0:
		return Invalid("only system turns take acts")
	case in.Control != "" && in.Control != ControlHandoff && in.Control != ControlResume:
		return Invalid(`control %q is neither "handoff" nor "resume"`, in.Control)
	}
	for _, a := range in.Acts {
		if !slices.Contains(systemActs, a.Act) {
			return Invalid("unknown act %q; use %s", a.Act, english.List(systemActs, "or"))
		}
	}
	for _, f := range in.Facts {
		if f.Value == "" || len(f.Value) > MaxTurnBytes || f.ValidFor < 0 || f.ValidFor > maxValidFor {
			return Invalid("the fact about %q needs a value of 1 to %d bytes and a valid_for of 0 to %d", f.Slot, MaxTurnBytes, maxValidFor)
		}
	}
	if r := in.Result; r != nil {
		switch {
		case !slices.Contains([]Status{"", Succeeded, Failed, RolledBack}, r.Status):
			return Invalid("result status %q is not succeeded, failed or rolled_back", r.Status)
		case r.ValidFor < 0 || r.ValidFor > maxValidFor:
			return Invalid("valid_for must be from 0 to %d seconds", maxValidFor)
		}
	}
	if e := in.Edit; e != nil {
		needsValue := e.Op == EditSet || e.Op == EditIntent
		switch {
		case !needsValue && e.Op != EditClear && e.Op != EditUndo && e.Op != EditValues:
			return Invalid("edit op %q is not set, clear, undo, intent or values", e.Op)
		case e.Op != EditValues && e.Values != nil, e.Op == EditValues && e.Value != "":
			return Invalid(`"values" goes with the edit op "values", and "value" with set and intent`)
		case slices.ContainsFunc(e.Values, func(v string) bool { return strings.TrimSpace(v) == "" || len(v) > MaxTurnBytes }):
			return Invalid("each of an edit's values needs 1 to %d bytes", MaxTurnBytes)
		case needsValue && (strings.TrimSpace(e.Value) == "" || len(e.Value) > MaxTurnBytes):
			return Invalid("edit op %q needs a value of 1 to %d bytes", e.Op, MaxTurnBytes)
		}
	}
	return nil
}

// CheckNames checks every service, slot and intent that the input names.
func (in *Input) CheckNames(find func(service string) *schemas.Service) error {
	for _, name := range in.Named() {
		if find(name) == nil {
			return Invalid("unknown service %q", name)
		}
	}
	slot := func(service, name string) error {
		if find(service).Slot(name) == nil {
			return Invalid("service %q has no slot %q", service, name)
		}
		return nil
	}
	intent := func(service, name string) error {
		if find(service).Intent(name) == nil {
			return Invalid("service %q has no intent %q", service, name)
		}
		return nil
	}
	for i, a := range in.Acts {
		var err error
		switch {
		case a.Service == "":
		case a.Act == reading.OfferIntent && len(a.Values) > 0:
			err = intent(a.Service, a.Values[0])
		case a.NamesSlot():
			err = slot(a.Service, a.Slot)
		}
		if err != nil {
			return fmt.Errorf("%w, in act %d (%s)", err, i+1, a.Act)
		}
	}
	for _, f := range in.Facts {
		if err := slot(f.Service, f.Slot); err != nil {
			return err
		}
	}
	switch e := in.Edit; {
	case e == nil, e.Op == EditIntent && e.Value == NoIntent:
		return nil
	case e.Op == EditIntent:
		return intent(e.Service, e.Value)
	default:
		return slot(e.Service, e.Slot)
	}
}

func (a Act) NamesSlot() bool {
	return a.Slot != "" && a.Act != reading.OfferIntent && a.Act != reading.InformCount
}

// Named lists the services that the input names.
func (in *Input) Named() []string {
	names := slices.Clone(in.Services)
	for _, a := range in.Acts {
		if a.Service != "" {
			names = append(names, a.Service)
		}
	}
	for _, f := range in.Facts {
		names = append(names, f.Service)
	}
	if in.Edit != nil {
		names = append(names, in.Edit.Service)
	}
	return Unique(names)
}

// Unique drops later repeats, in place.
func Unique(names []string) []string {
	seen := make(map[string]bool, len(names))
	return slices.DeleteFunc(names, func(name string) bool {
		repeat := seen[name]
		seen[name] = true
		return repeat
	})
}

// Kinds names, by their JSON keys, the kinds of input that are set.
func (in *Input) Kinds() []string {
	var kinds []string
	add := func(set bool, name string) {
		if set {
			kinds = append(kinds, name)
		}
	}
	add(in.Speaker != "", "speaker")
	add(in.Result != nil, "result")
	add(in.Edit != nil, "edit")
	add(len(in.Facts) > 0, "facts")
	add(len(in.Consent) > 0, "consent")
	add(len(in.Permissions) > 0, "permissions")
	add(in.Channel != "", "channel")
	add(in.Control != "", "control")
	add(in.Chat != nil && in.Speaker == "", "chat")
	add(in.Proposal != nil, "proposal")
	return kinds
}

// CheckSchema checks what update relies on, in a schema read from a log.
func CheckSchema(s *schemas.Service) error {
	if s.Name == "" {
		return Invalid("a service has no name")
	}
	for i, slot := range s.Slots {
		if slot.Name == "" || s.Slot(slot.Name) != &s.Slots[i] {
			return Invalid("service %q: slot %d needs a name of its own", s.Name, i+1)
		}
	}
	for i, intent := range s.Intents {
		if intent.Name == "" || s.Intent(intent.Name) != &s.Intents[i] {
			return Invalid("service %q: intent %d needs a name of its own", s.Name, i+1)
		}
		for _, slot := range slices.Concat(intent.Required, SortedKeys(intent.Optional)) {
			if s.Slot(slot) == nil {
				return Invalid("service %q: intent %q takes the unknown slot %q", s.Name, intent.Name, slot)
			}
		}
	}
	return nil
}

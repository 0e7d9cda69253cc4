package tracker

import (
	"bytes"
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
)

// Limits on input. Anything larger is refused with ErrInvalid.
const (
	MaxTurnBytes  = reading.MaxTurnBytes // the text of a turn, or a value
	MaxInputBytes = 1 << 20              // an Input as JSON
)

const maxValidFor = 10 * 365 * 24 * 60 * 60

// Errors to test for with errors.Is. After any error a conversation is as it was.
var (
	// ErrInvalid marks input that is malformed, too large or names something unknown.
	ErrInvalid = errors.New("invalid input")
	// ErrIllegal marks input that the conversation's state does not allow, such
	// as a second result for an action.
	ErrIllegal = errors.New("illegal transition")
)

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrInvalid, fmt.Sprintf(format, args...))
}

func illegal(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrIllegal, fmt.Sprintf(format, args...))
}

// ParseInput reads one Input from JSON. Unlike json.Unmarshal it refuses
// unknown keys, so that a misspelt one is not lost in silence.
func ParseInput(line []byte) (Input, error) {
	if len(line) > MaxInputBytes {
		return Input{}, invalid("longer than the limit of %d bytes", MaxInputBytes)
	}
	// The outer Text tells a missing text from an empty one.
	var parsed struct {
		Input
		Text *string `json:"text"`
	}
	dec := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(line, []byte("\ufeff"))))
	dec.DisallowUnknownFields()
	if err := dec.Decode(&parsed); err != nil {
		return Input{}, invalid("%s", explainJSON(err))
	}
	if _, err := dec.Token(); err != io.EOF {
		return Input{}, invalid("more follows the JSON object")
	}
	in := parsed.Input
	if parsed.Text != nil {
		in.Text = *parsed.Text
	}
	in.tidy()
	if err := in.checkShape(); err != nil {
		return Input{}, err
	}
	if in.Speaker != "" && parsed.Text == nil && in.Acts == nil && in.Attachments == nil {
		return Input{}, invalid(`a turn needs "text"`)
	}
	return in, nil
}

// MarshalJSON writes what ParseInput reads; a turn always has its text.
func (in Input) MarshalJSON() ([]byte, error) {
	type plain Input
	if in.Speaker == "" || in.Text != "" {
		return json.Marshal(plain(in))
	}
	return json.Marshal(struct {
		plain
		Text string `json:"text"`
	}{plain: plain(in)})
}

func explainJSON(err error) string {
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

// tidy evens out letter case and encoding, without writing to the caller's slices.
func (in *Input) tidy() {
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

// checkShape makes the checks that need no schema and no state.
func (in *Input) checkShape() error {
	switch kinds := in.kinds(); {
	case len(kinds) == 0:
		return invalid(`needs "speaker", or one of result, edit, facts, consent, permissions, channel and control`)
	case len(kinds) > 1:
		return invalid("%s cannot share one input", list(kinds, "and"))
	case in.Speaker != "" && in.Speaker != User && in.Speaker != System:
		return invalid(`speaker %q is neither "user" nor "system"`, in.Speaker)
	case in.Speaker == "" && (in.Text != "" || in.Acts != nil || in.Services != nil || in.Attachments != nil):
		return invalid(`text, acts, services and attachments need a "speaker"`)
	case len(in.Text) > MaxTurnBytes:
		return invalid("the turn has %d bytes; the limit is %d", len(in.Text), MaxTurnBytes)
	case in.Speaker == User && len(in.Acts) > 0:
		return invalid("only system turns take acts")
	case in.Control != "" && in.Control != ControlHandoff && in.Control != ControlResume:
		return invalid(`control %q is neither "handoff" nor "resume"`, in.Control)
	}
	for _, a := range in.Acts {
		if !slices.Contains(systemActs, a.Act) {
			return invalid("unknown act %q; use %s", a.Act, list(systemActs, "or"))
		}
	}
	for _, f := range in.Facts {
		if f.Value == "" || len(f.Value) > MaxTurnBytes || f.ValidFor < 0 || f.ValidFor > maxValidFor {
			return invalid("the fact about %q needs a value of 1 to %d bytes and a valid_for of 0 to %d", f.Slot, MaxTurnBytes, maxValidFor)
		}
	}
	if r := in.Result; r != nil {
		switch {
		case !slices.Contains([]Status{"", Succeeded, Failed, RolledBack}, r.Status):
			return invalid("result status %q is not succeeded, failed or rolled_back", r.Status)
		case r.ValidFor < 0 || r.ValidFor > maxValidFor:
			return invalid("valid_for must be from 0 to %d seconds", maxValidFor)
		}
	}
	if e := in.Edit; e != nil {
		needsValue := e.Op == EditSet || e.Op == EditIntent
		switch {
		case !needsValue && e.Op != EditClear && e.Op != EditUndo && e.Op != EditValues:
			return invalid("edit op %q is not set, clear, undo, intent or values", e.Op)
		case e.Op != EditValues && e.Values != nil, e.Op == EditValues && e.Value != "":
			return invalid(`"values" goes with the edit op "values", and "value" with set and intent`)
		case slices.ContainsFunc(e.Values, func(v string) bool { return strings.TrimSpace(v) == "" || len(v) > MaxTurnBytes }):
			return invalid("each of an edit's values needs 1 to %d bytes", MaxTurnBytes)
		case needsValue && (strings.TrimSpace(e.Value) == "" || len(e.Value) > MaxTurnBytes):
			return invalid("edit op %q needs a value of 1 to %d bytes", e.Op, MaxTurnBytes)
		}
	}
	return nil
}

// checkNames checks every service, slot and intent that the input names.
func (in *Input) checkNames(find func(service string) *schemas.Service) error {
	for _, name := range in.named() {
		if find(name) == nil {
			return invalid("unknown service %q", name)
		}
	}
	slot := func(service, name string) error {
		if find(service).Slot(name) == nil {
			return invalid("service %q has no slot %q", service, name)
		}
		return nil
	}
	intent := func(service, name string) error {
		if find(service).Intent(name) == nil {
			return invalid("service %q has no intent %q", service, name)
		}
		return nil
	}
	for i, a := range in.Acts {
		var err error
		switch {
		case a.Service == "":
		case a.Act == reading.OfferIntent && len(a.Values) > 0:
			err = intent(a.Service, a.Values[0])
		case a.namesSlot():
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

func (a Act) namesSlot() bool {
	return a.Slot != "" && a.Act != reading.OfferIntent && a.Act != reading.InformCount
}

// named lists the services that the input names.
func (in *Input) named() []string {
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
	return unique(names)
}

// unique drops later repeats, in place.
func unique(names []string) []string {
	seen := make(map[string]bool, len(names))
	return slices.DeleteFunc(names, func(name string) bool {
		repeat := seen[name]
		seen[name] = true
		return repeat
	})
}

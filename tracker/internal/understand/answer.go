package understand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

var (
	bareOrdinal = regexp.MustCompile(`^(i (mean|meant|want) )?(the )?(first|1st|former|second|2nd|third|3rd|last|latter)( one| option)?( please| thanks)?$`)
	ordinals    = map[string]int{"first": 1, "1st": 1, "former": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "last": -1, "latter": -1}
)

// hearAnswer reads a turn that answers the tracker's own move as bearing on that move's service.
func hearAnswer(schemaOf map[string]*schemas.Service, asked *state.Plan, text string, readings []reading.Reading) {
	if asked == nil {
		return
	}
	at := slices.IndexFunc(readings, func(r reading.Reading) bool { return r.Service == asked.Service })
	if at < 0 || !closedAnswer(schemaOf[asked.Service], asked, text, &readings[at]) {
		return
	}
	for i := range readings {
		readings[i].Relevance, readings[i].Parts, readings[i].IntentRivals = 0, nil, nil
	}
	readings[at].Relevance = 1
}

// closedAnswer reads a turn that is only a yes, a no, an ordinal or an intent's name, and so does nothing else.
func closedAnswer(schema *schemas.Service, asked *state.Plan, text string, r *reading.Reading) bool {
	words, act, kept := spoken(text), "", ""
	ordinal := bareOrdinal.FindStringSubmatch(words)
	intent := slices.IndexFunc(asked.Options, func(o string) bool {
		return asked.Slot == "" && schema.Intent(o) != nil && strings.TrimSuffix(strings.TrimSuffix(words, " please"), " thanks") == english.Label(o)
	})
	switch {
	case intent >= 0:
		r.UserActs, r.Ordinal, r.Slots, r.Intent, r.IntentP = map[string]float64{reading.InformIntent: 1}, 0, nil, asked.Options[intent], 1
		return true
	case strings.Contains(text, "?"), slices.ContainsFunc(asked.Options, func(o string) bool { return len(asked.Options) > 1 && english.Has(words, o) }):
		return false
	case ordinal != nil && len(asked.Options) > 1:
		r.UserActs, r.Ordinal, r.Slots, r.Intent = map[string]float64{reading.Select: 1}, ordinals[ordinal[4]], nil, ""
		return true
	case asked.Kind == state.MoveRequest && len(asked.Options) > 1 && grammar.BareNo(words) && !slices.ContainsFunc(asked.Options, grammar.Declines):
		act, r.Intent = reading.Negate, ""
	case !asked.YesOrNo():
		return false
	case grammar.BareYes(words):
		act, kept, r.Intent = reading.Affirm, reading.Select, ""
	case grammar.BareNo(words) && asked.Kind == state.MoveWait && r.Intent == state.NoIntent:
		act = reading.Negate
	case grammar.BareNo(words):
		act, kept, r.Intent = reading.Negate, reading.NegateIntent, ""
	default:
		return false
	}
	acts := map[string]float64{act: 1}
	if asked.Kind == state.MoveOffer && r.UserActs[kept] >= rules.ActThreshold {
		acts[kept] = r.UserActs[kept]
	}
	r.UserActs, r.Ordinal, r.Slots = acts, 0, nil
	return true
}

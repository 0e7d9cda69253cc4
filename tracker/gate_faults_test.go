package tracker_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// played is a dialogue of a file in testdata/faults, with every move that it got.
type played struct {
	*tracker.Conversation
	moves []tracker.Move
}

func (p *played) last() tracker.Move { return p.moves[len(p.moves)-1] }

func (p *played) calls() (calls []*tracker.Action) {
	for _, m := range p.moves {
		if m.Kind == tracker.MoveExecute && m.Action.Transactional {
			calls = append(calls, m.Action)
		}
	}
	return calls
}

// playFault runs a file as track does. The moves count as said unless it has system turns.
func playFault(t *testing.T, base *tracker.Tracker, schema, name string) map[string]*played {
	services, err := schemas.Load(filepath.Join("testdata/faults", schema))
	must(t, err)
	content, err := os.ReadFile(filepath.Join("testdata/faults", name+".jsonl"))
	must(t, err)
	options := []tracker.Option{tracker.WithClock(func() time.Time { return testTime })}
	if !bytes.Contains(content, []byte(`"system"`)) {
		options = append(options, tracker.WithMovesSaid())
	}
	tr, err := base.ForServices(services, options...)
	must(t, err)
	dialogues := map[string]*played{}
	for line := range bytes.Lines(content) {
		in, err := tracker.ParseInput(line)
		must(t, err)
		if dialogues[in.Dialogue] == nil {
			dialogues[in.Dialogue] = &played{Conversation: tr.NewConversationWithID(in.Dialogue)}
		}
		p := dialogues[in.Dialogue]
		u, err := p.Apply(t.Context(), in)
		must(t, err)
		p.moves = append(p.moves, u.Next)
	}
	return dialogues
}

func TestFaultsOfRelease(t *testing.T) {
	base, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithRuntimeFetch(), tracker.WithThreads(1))
	must(t, err)
	defer func() { must(t, base.Close()) }()
	noCall := func(p *played) bool {
		return p.calls() == nil && slices.ContainsFunc(p.moves, func(m tracker.Move) bool { return m.Kind == tracker.MoveConfirm })
	}
	noCard := func(p *played) bool {
		moves := slices.DeleteFunc(p.moves, func(m tracker.Move) bool { return m.Kind == tracker.MoveExecute })
		shown := asJSON(moves) + asJSON(p.Handoff()) + asJSON(p.Snapshot().Masked())
		return strings.Contains(shown, "••••") && !slices.ContainsFunc([]string{"1111 1111", "1111-1111", "11111111", "55555555", "00000002"}, func(part string) bool {
			return strings.Contains(shown, part)
		})
	}
	keys := map[string]bool{}
	newKey := func(p *played) bool {
		before := len(keys)
		for _, call := range p.calls() {
			keys[call.Key] = true
		}
		return len(keys) == before+1
	}
	for _, test := range []struct {
		schema, files string
		right         func(*played) bool
	}{
		{"bank.yaml", "not-a-yes not-a-yes-host other-question old-confirmation", noCall},
		{"mini.yaml", "01-dont-cancel-yet 02-ill-keep-it 03-question-no-mark 04-conditional-yes 06-llm-keep-it 07-llm-discount", noCall},
		{"refund-tool.json", "refund", noCall},
		{"mini.yaml", "05-yes-minus-item", func(p *played) bool {
			m := p.last()
			return noCall(p) && m.Kind == tracker.MoveConfirm && strings.HasSuffix(m.Action.Parameters["items"], "lamp") && strings.Contains(m.Text, "removed")
		}},
		{"mini.yaml", "26-llm-typo-overwrites", func(p *played) bool {
			v := p.State()["shop"].Slots["order_id"]
			return noCall(p) && v.Value == "#W5512093" && v.Conflict == tracker.ConflictContradicted
		}},
		{"bank.yaml", "second-payment", func(p *played) bool { return len(p.calls()) == 1 && len(p.Snapshot().Actions) == 1 }},
		{"bank.yaml", "thousands", func(p *played) bool { return p.calls() == nil && p.moves[0].Kind == tracker.MoveClarify }},
		{"bank.yaml", "no-dialogue-id no-dialogue-id second-payment second-payment", newKey},
		{"pay.yaml", "leak-error leak-options leak-values", noCard},
		{"string-plate.json", "string-plate", func(p *played) bool { return len(p.calls()) == 1 && p.calls()[0].Parameters["plate"] == "AB12" }},
		{"inn.yaml", "range", func(p *played) bool {
			return len(p.calls()) == 1 && p.calls()[0].Parameters["check_out"] == "2027-03-15" && strings.Contains(p.moves[0].Text, "15 March 2027")
		}},
	} {
		for name := range strings.FieldsSeq(test.files) {
			for dialogue, p := range playFault(t, base, test.schema, name) {
				if !test.right(p) {
					t.Errorf("%s, dialogue %q: %v", name, dialogue, p.moves)
				}
			}
		}
	}
}

func TestPostsAreTransactionalWhateverTheirName(t *testing.T) {
	services, err := schemas.Load("testdata/faults/oa.yaml")
	must(t, err)
	for _, intent := range services[0].Intents {
		if !intent.Transactional {
			t.Errorf("%s needs no confirmation", intent.Name)
		}
	}
}

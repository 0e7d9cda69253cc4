package examples

import (
	"encoding/json"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// The sizes of a Menu.
const (
	menuRequests = 16
	menuPurposes = 8 // or as many as its requests need
	menuTokens   = 48
)

// Menu is some intents, or a slot's values, that a user could be choosing among, and requests for them. It trains the sentence embedder.
type Menu struct {
	OfValues bool      `json:"of_values"`
	Purposes [][]int32 `json:"purposes"`
	Requests [][]int32 `json:"requests"`
	// Wanted is the index of each request's purpose, or -1 if it fits none.
	Wanted []int `json:"wanted"`
}

type request struct {
	text   string
	intent *schemas.Intent // nil if it fits none
}

// requestsOf returns the turns that ask for one thing, and do not lean on an earlier request to say what.
func requestsOf(d data.Dialogue, services map[string]*schemas.Service) (requests []request) {
	for _, turn := range d.Turns {
		if turn.Speaker != data.User || len(turn.Frames) != 1 {
			continue
		}
		switch f := turn.Frames[0]; {
		case has(f, label.Unfit, ""), len(f.Actions) == 1 && (has(f, reading.Greet, "") || has(f, reading.OffTopic, "")):
			requests = append(requests, request{text: turn.Utterance})
		case has(f, reading.InformIntent, "intent") && !has(f, reading.Another, "") && f.State != nil && services[f.Service] != nil:
			if intent := services[f.Service].Intent(f.State.Intent); intent != nil {
				requests = append(requests, request{turn.Utterance, intent})
			}
		}
	}
	return requests
}

// WriteMenus writes, as JSON Lines, the requests of dialogues whose services are offered together.
func WriteMenus(out io.Writer, rng *rand.Rand, v *wordpiece.Vocabulary, services map[string]*schemas.Service, dialogues []data.Dialogue) error {
	var requests []request
	var intents []*schemas.Intent
	about := map[*schemas.Intent]string{}
	for _, d := range dialogues {
		requests = append(requests, requestsOf(d, services)...)
		for _, name := range d.Services {
			for i := range services[name].Intents {
				intent := &services[name].Intents[i]
				if _, seen := about[intent]; !seen {
					intents, about[intent] = append(intents, intent), services[name].Description
				}
			}
		}
	}
	rng.Shuffle(len(requests), func(i, j int) { requests[i], requests[j] = requests[j], requests[i] })
	for chunk := range slices.Chunk(requests, menuRequests) {
		var menu Menu
		var offered []*schemas.Intent
		offer := func(intent *schemas.Intent) {
			if intent != nil && !slices.Contains(offered, intent) {
				offered = append(offered, intent)
			}
		}
		for _, r := range chunk {
			offer(r.intent)
			menu.Requests, menu.Wanted = append(menu.Requests, sentence(v, r.text)), append(menu.Wanted, slices.Index(offered, r.intent))
		}
		for _, i := range rng.Perm(len(intents)) {
			if len(offered) < menuPurposes {
				offer(intents[i])
			}
		}
		if len(offered) == 0 {
			continue
		}
		described := rng.IntN(3) == 0 // a tool file says nothing of itself
		for _, intent := range offered {
			view := schemas.Service{Intents: []schemas.Intent{*intent}}
			if described {
				view.Description = about[intent]
			}
			menu.Purposes = append(menu.Purposes, sentence(v, layout.Purpose(&view)))
		}
		if err := json.NewEncoder(out).Encode(menu); err != nil {
			return err
		}
	}
	return nil
}

// WriteValueMenus writes a menu for each slot whose values the users choose in words of their own.
func WriteValueMenus(out io.Writer, v *wordpiece.Vocabulary, services []schemas.Service, dialogues []data.Dialogue) error {
	for _, service := range services {
		for _, slot := range service.Slots {
			menu := Menu{OfValues: true}
			for _, meaning := range layout.Meanings(&slot) {
				menu.Purposes = append(menu.Purposes, sentence(v, meaning))
			}
			for _, d := range dialogues {
				for text, value := range paraphrases(d, service.Name, slot.Name) {
					if i := slices.Index(slot.Values, value); i >= 0 {
						menu.Requests, menu.Wanted = append(menu.Requests, sentence(v, text)), append(menu.Wanted, i)
					}
				}
			}
			if len(menu.Purposes) > 0 && len(menu.Requests) > 0 {
				if err := json.NewEncoder(out).Encode(menu); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// paraphrases yields the words with which a user gives a slot one value without spelling it, and the value.
func paraphrases(d data.Dialogue, service, slot string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, turn := range d.Turns {
			for _, f := range turn.Frames {
				spans := slices.DeleteFunc(slices.Clone(f.Spans), func(s data.Span) bool { return s.Slot != slot })
				at := slices.IndexFunc(f.Actions, func(a data.Action) bool { return a.Act == reading.Inform && a.Slot == slot })
				if turn.Speaker != data.User || f.Service != service || len(spans) != 1 || at < 0 {
					continue
				}
				said, value := string([]rune(turn.Utterance)[spans[0].Start:spans[0].End]), f.Actions[at].Values[0]
				if !strings.EqualFold(said, words.Spaced(value)) && !yield(said, value) {
					return
				}
			}
		}
	}
}

func sentence(v *wordpiece.Vocabulary, text string) []int32 {
	tokens := wordpiece.IDs(v.Split(text))
	return slices.Concat([]int32{v.CLS}, tokens[:min(len(tokens), menuTokens)], []int32{v.SEP})
}

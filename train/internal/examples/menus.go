package examples

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// The sizes of a Menu.
const (
	menuRequests = 16
	menuPurposes = 8 // or as many as its requests need
	menuTokens   = 48
)

// Menu is some intents that a user could be choosing among, and requests for them. It trains the sentence embedder.
type Menu struct {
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
		case has(f, label.Unfit, ""):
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
	ids := func(text string) []int32 {
		tokens := wordpiece.IDs(v.Split(text))
		return slices.Concat([]int32{v.CLS}, tokens[:min(len(tokens), menuTokens)], []int32{v.SEP})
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
			menu.Requests, menu.Wanted = append(menu.Requests, ids(r.text)), append(menu.Wanted, slices.Index(offered, r.intent))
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
			menu.Purposes = append(menu.Purposes, ids(layout.Purpose(&view)))
		}
		if err := json.NewEncoder(out).Encode(menu); err != nil {
			return err
		}
	}
	return nil
}

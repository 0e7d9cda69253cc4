package extra

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

// toolFiles gives the sets that have no descriptions a model-written schema each, in the
// transcripts' format. A slot whose description starts "name ~" has that name in its source.
//
//go:embed tools.txt
var toolFiles string

// requests gathers a source's single requests against one service of many tools.
type requests struct {
	service   schemas.Service
	slots     map[string]string // by the Key of the source's name
	intents   map[string]int    // places, likewise
	dialogues []data.Dialogue
}

// newRequests starts from the named service of toolFiles, or from none for a source whose intents are known only by name.
func newRequests(name string) (*requests, error) {
	r := &requests{service: schemas.Service{Name: name}, slots: map[string]string{}, intents: map[string]int{}}
	businesses, err := transcript.Parse("tools.txt", toolFiles)
	for _, b := range businesses {
		if b.Services[0].Name == name {
			r.service = b.Services[0]
		}
	}
	for i, intent := range r.service.Intents {
		r.intents[Key(intent.Name)] = i
	}
	for i, slot := range r.service.Slots {
		source, description, renamed := strings.Cut(slot.Description, " ~ ")
		if r.slots[Key(slot.Name)] = slot.Name; renamed {
			r.slots[Key(source)], r.service.Slots[i].Description = slot.Name, description
		}
	}
	return r, err
}

func (r *requests) intent(name string) *schemas.Intent {
	if i, ok := r.intents[Key(name)]; ok {
		return &r.service.Intents[i]
	}
	return nil
}

// taken returns the mentions of the slots that an intent takes, under the schema's names and without
// a leading preposition. It fails if they overlap or repeat a slot.
func (r *requests) taken(intent *schemas.Intent, text string, mentions []mention) (kept []mention, ok bool) {
	for _, m := range mentions {
		if m.start < 0 || m.start >= m.end || m.end > len(text) {
			return nil, false
		}
		first, _, more := strings.Cut(text[m.start:m.end], " ")
		if more && slices.Contains([]string{"at", "on", "for", "in", "by", "to", "from"}, strings.ToLower(first)) {
			m.start += len(first) + 1
		}
		if m.slot = r.slots[Key(m.slot)]; intent.Takes(m.slot) {
			kept = append(kept, m)
		}
	}
	return kept, distinct(kept)
}

// add adds a request, unless the schema lacks its intent.
func (r *requests) add(name, text string, mentions ...mention) {
	if intent := r.intent(name); intent != nil && usable(text) {
		if kept, ok := r.taken(intent, text, mentions); ok {
			r.turns(userTurn(r.service.Name, intent.Name, text, kept))
		}
	}
}

// addByName adds a request for an intent that has no more than a name.
func (r *requests) addByName(name, text string) {
	if name = strings.TrimSuffix(name, "?"); r.intent(name) == nil && usable(strings.ReplaceAll(name, "_", " ")) {
		r.intents[Key(name)] = len(r.service.Intents)
		r.service.Intents = append(r.service.Intents, schemas.Intent{Name: name, Transactional: len(r.service.Intents)%2 == 0})
	}
	r.add(name, text)
}

// addIdle adds a turn that asks for none of the tools.
func (r *requests) addIdle(act, text string) {
	if usable(text) {
		r.turns(userTurn(r.service.Name, "", text, nil, data.Action{Act: act}))
	}
}

// addAnswer adds a turn that only gives values, as the answer to a question for the first of them.
func (r *requests) addAnswer(text string, mentions []mention) {
	for i := range r.service.Intents {
		intent := &r.service.Intents[(i+len(r.dialogues))%len(r.service.Intents)]
		kept, ok := r.taken(intent, text, mentions)
		if !ok || len(kept) == 0 || len(kept) < len(mentions) || !usable(text) {
			continue
		}
		// The request itself is not labelled, and only sets the scene.
		opening := userTurn(r.service.Name, intent.Name, "", nil)
		opening.Frames[0].Actions = []data.Action{{Act: label.Unknown}, {Act: label.Unknown, Slot: "intent"}}
		answer := userTurn(r.service.Name, intent.Name, text, kept)
		answer.Frames[0].Actions = slices.DeleteFunc(answer.Frames[0].Actions, func(a data.Action) bool { return a.Act == reading.InformIntent })
		r.turns(opening, askFor(&r.service, kept[0].slot, len(r.dialogues)), answer)
		return
	}
}

func (r *requests) turns(turns ...data.Turn) {
	r.dialogues = append(r.dialogues, dialogue(fmt.Sprintf("%s/%d", r.service.Name, len(r.dialogues)), r.service.Name, turns...))
}

// collect runs a source's reader on its service.
func collect(name string, read func(r *requests, dir string) error) loader {
	return func(dir string) ([]schemas.Service, []data.Dialogue, error) {
		r, err := newRequests(name)
		if err == nil {
			err = read(r, dir)
		}
		return []schemas.Service{r.service}, r.dialogues, err
	}
}

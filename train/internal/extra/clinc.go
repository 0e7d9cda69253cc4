package extra

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// smallTalk lists CLINC's labels that answer no question of any service here.
var smallTalk = []string{"oos", "are_you_a_bot", "do_you_have_pets", "flip_coin", "fun_fact", "how_old_are_you", "meaning_of_life",
	"tell_joke", "what_are_your_hobbies", "what_is_your_name", "where_are_you_from", "who_do_you_work_for", "who_made_you"}

// onTopic matches utterances that might concern the service that is asking, or ask for a person.
var onTopic = regexp.MustCompile(`(?i)weather|music|song|album|movie|film|book|restaurant|\b(talk|speak)\w* (to|with)`)

// conversational lists its labels that are neither small talk nor a tool.
var conversational = []string{"yes", "no", "maybe", "thank_you", "goodbye", "repeat", "cancel", "user_name", "book_hotel", "book_flight", "uber", "text"}

type clincFile struct {
	Train      [][2]string
	OutOfScope [][2]string `json:"oos_train"`
}

func readClinc(dir string) (file clincFile, err error) {
	err = readJSON(filepath.Join(dir, "clinc", "data", "data_full.json"), &file)
	return file, err
}

// readClincIntents makes a tool of each intent. About a fifth have none, and so are requests that fit nothing.
func readClincIntents(r *requests, dir string) error {
	file, err := readClinc(dir)
	for _, e := range file.Train {
		switch text, name := e[0], e[1]; {
		case name == "what_can_i_ask_you":
			r.addIdle(reading.AskAbility, text)
		case name == "greeting" || slices.Contains(smallTalk, name):
			r.addIdle(reading.Greet, text)
		case slices.Contains(conversational, name):
		case len(name)%5 == 0:
			r.addIdle(label.Unfit, text)
		default:
			r.addByName(name, text)
		}
	}
	return err
}

// loadClinc sets small talk after the questions of the Restaurants-8k and SNIPS services.
func loadClinc(dir string) ([]schemas.Service, []data.Dialogue, error) {
	file, err := readClinc(dir)
	if err != nil {
		return nil, nil, err
	}
	var questions []data.Turn
	for _, f := range append([]form{tableBooking}, snipsForms...) {
		for _, x := range f.fields {
			for _, q := range x.questions {
				questions = append(questions, question(f.service, q, x.name))
			}
		}
	}
	var out []data.Dialogue
	for i, e := range slices.Concat(file.OutOfScope, file.Train) {
		if text, name := e[0], e[1]; slices.Contains(smallTalk, name) && usable(text) && !onTopic.MatchString(text) {
			q := questions[len(out)%len(questions)]
			service := q.Frames[0].Service
			reply := userTurn(service, "", text, nil, data.Action{Act: reading.OffTopic, Values: []string{}})
			out = append(out, dialogue(fmt.Sprintf("clinc/%d", i), service, q, reply))
		}
	}
	return nil, out, nil
}

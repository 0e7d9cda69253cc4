package extra

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// smallTalk lists CLINC's labels that answer no question of any service here.
var smallTalk = []string{"oos", "are_you_a_bot", "do_you_have_pets", "flip_coin", "fun_fact", "how_old_are_you", "meaning_of_life",
	"tell_joke", "what_are_your_hobbies", "what_is_your_name", "where_are_you_from", "who_do_you_work_for", "who_made_you"}

// onTopic matches utterances that might concern the service that is asking, or ask for a person.
var onTopic = regexp.MustCompile(`(?i)weather|music|song|album|movie|film|book|restaurant|\b(talk|speak)\w* (to|with)`)

// loadClinc sets small talk after the questions of the Restaurants-8k and SNIPS services.
func loadClinc(dir string) ([]schemas.Service, []data.Dialogue, error) {
	var file struct {
		Train      [][2]string
		OutOfScope [][2]string `json:"oos_train"`
	}
	if err := readJSON(filepath.Join(dir, "clinc", "data", "data_full.json"), &file); err != nil {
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
		if text, label := e[0], e[1]; slices.Contains(smallTalk, label) && usable(text) && !onTopic.MatchString(text) {
			q := questions[len(out)%len(questions)]
			service := q.Frames[0].Service
			reply := userTurn(service, "", text, nil, data.Action{Act: reading.OffTopic, Values: []string{}})
			out = append(out, dialogue(fmt.Sprintf("clinc/%d", i), service, q, reply))
		}
	}
	return nil, out, nil
}

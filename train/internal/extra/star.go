package extra

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// starTools defines STAR's tasks as tools, under STAR's names. The descriptions are model-written.
// The first four are the human dev set's, and the next five stand beside them in its tool file.
//
//go:embed star-tools.json
var starTools []byte

const starDevTools, starDevFile = 4, 9

// HumanDev lists the tasks of the human dev set. No dialogue that involves one is trained on.
var HumanDev = []string{"party_plan", "ride_book", "hotel_book", "plane_book"}

type starDialogue struct {
	Scenario struct{ WizardCapabilities []struct{ Task string } }
	Events   []struct {
		Agent, Action, ActionLabel, Text string
		Constraints                      []map[string]string
	}
}

// starLiteral is a constraint that names one value, as opposed to a bound or a choice.
var starLiteral = regexp.MustCompile(`^(?:api\.is_equal_to\()?"?([^"()]+)"?\)?$`)

// Star returns STAR's dialogues about one task: those of the human dev set, or all the others.
func Star(dir string, dev bool) ([]Case, error) {
	var tools []json.RawMessage
	if err := json.Unmarshal(starTools, &tools); err != nil {
		return nil, err
	}
	if dev {
		tools = tools[:starDevFile]
	} else {
		tools = tools[starDevTools:]
	}
	files, _ := filepath.Glob(filepath.Join(dir, "star", "dialogues", "*.json"))
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: no dialogues in star/dialogues", dir)
	}
	var cases []Case
	for _, file := range files {
		var d starDialogue
		if err := readJSON(file, &d); err != nil {
			return nil, err
		}
		if tasks := d.Scenario.WizardCapabilities; len(tasks) == 1 && slices.Contains(HumanDev, tasks[0].Task) == dev {
			cases = append(cases, Case{"star/" + strings.TrimSuffix(filepath.Base(file), ".json"), tools, tasks[0].Task, d.exchanges()})
		}
	}
	return cases, nil
}

// exchanges goes up to the wizard's first query.
func (d starDialogue) exchanges() (turns []Exchange) {
	system := ""
	for _, e := range d.Events {
		last := len(turns) - 1
		switch {
		case e.Agent == "User" && e.Action == "utter":
			turns, system = append(turns, Exchange{System: system, User: strings.TrimSpace(e.Text)}), ""
		case e.Agent != "Wizard":
		case e.Action == "utter" || e.Action == "pick_suggestion":
			if system = strings.TrimSpace(system + " " + e.Text); e.ActionLabel == "hello" && last == 0 && len(strings.Fields(turns[0].User)) <= 3 {
				turns[0].Greets = true
			}
		case e.Action == "query" && last >= 0:
			turns[last].Call = map[string]any{}
			for _, constraint := range e.Constraints {
				for name, text := range constraint {
					if m := starLiteral.FindStringSubmatch(text); m != nil {
						text = m[1]
					}
					turns[last].Call[name] = text
				}
			}
			return turns
		}
	}
	return nil
}

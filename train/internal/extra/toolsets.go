package extra

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

// Tools returns the cases of HammerBench and ACEBench, of held-out tools and others alike.
func Tools(dir string) ([]Case, error) {
	hammer, err := hammerBench(dir)
	if err != nil {
		return nil, err
	}
	ace, err := aceBench(dir)
	return append(hammer, ace...), err
}

type hammerItem struct {
	Messages []struct {
		Role    string
		Content json.RawMessage
	}
	Multiple []json.RawMessage `json:"multiple_tools"`
	Single   []json.RawMessage `json:"single_tool"`
}

// hammerBench leaves out the files whose values are in documents that the turns quote.
func hammerBench(dir string) (cases []Case, err error) {
	for _, name := range []string{"IS", "SO_case2", "mQmA", "mQsA", "sQmA"} {
		var items []hammerItem
		if err := readJSON(filepath.Join(dir, "hammerbench", "data", "en", "multi-turn", "HammerBench_"+name+".json"), &items); err != nil {
			return nil, err
		}
		for i, item := range items {
			c, system := Case{ID: fmt.Sprintf("hammerbench/%s-%d", name, i), Tools: append(item.Single, item.Multiple...)}, ""
			for _, m := range item.Messages {
				var text string
				var call struct {
					Name      string
					Arguments map[string]any
				}
				switch {
				case m.Role == "assistant" && json.Unmarshal(m.Content, &system) == nil:
				case m.Role == "user" && json.Unmarshal(m.Content, &text) == nil:
					c.Turns = append(c.Turns, Exchange{System: system, User: text})
				case json.Unmarshal(m.Content, &call) == nil && len(c.Turns) > 0 && (c.Tool == "" || c.Tool == call.Name):
					c.Tool, c.Turns[len(c.Turns)-1].Call = call.Name, call.Arguments
				}
			}
			if c.Tool != "" {
				cases = append(cases, c)
			}
		}
	}
	return cases, nil
}

var aceSpeaker = regexp.MustCompile(`(?m)^(user|system): `)

// aceBench takes the items that end in one call, and those for which no tool fits.
func aceBench(dir string) (cases []Case, err error) {
	dir = filepath.Join(dir, "acebench", "data_all", "data_en")
	for _, name := range []string{
		"normal_atom_bool", "normal_atom_enum", "normal_atom_list", "normal_atom_number", "normal_atom_object_deep", "normal_atom_object_short",
		"normal_similar_api", "normal_single_turn_single_function", "special_irrelevant",
	} {
		items, err := readLines[struct {
			ID, Question string
			Function     []json.RawMessage
		}](filepath.Join(dir, "data_"+name+".json"))
		if err != nil {
			return nil, err
		}
		answers, err := readLines[struct {
			Truth json.RawMessage `json:"ground_truth"`
		}](filepath.Join(dir, "possible_answer", "data_"+name+".json"))
		if err != nil {
			return nil, err
		}
		for i, item := range items[:min(len(items), len(answers))] {
			c, system := Case{ID: "acebench/" + item.ID, Tools: item.Function}, ""
			speakers := aceSpeaker.FindAllString(item.Question, -1)
			for j, text := range aceSpeaker.Split(item.Question, -1)[1:] {
				if text = strings.TrimSpace(text); speakers[j] == "user: " {
					c.Turns = append(c.Turns, Exchange{System: system, User: text})
				}
				system = text
			}
			var calls map[string]map[string]any
			if json.Unmarshal(answers[i].Truth, &calls) != nil && name != "special_irrelevant" || len(calls) > 1 || len(c.Turns) == 0 {
				continue
			}
			for tool, arguments := range calls {
				c.Tool, c.Turns[len(c.Turns)-1].Call = tool, arguments
			}
			cases = append(cases, c)
		}
	}
	return cases, nil
}

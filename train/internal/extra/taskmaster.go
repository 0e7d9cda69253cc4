package extra

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/train/internal/label"
)

// coffee is the request of one add_order_item call.
type coffee struct {
	Item       string `json:"menu_item_id"`
	Quantity   string
	Attributes []struct {
		ID     string `json:"attribute_id"`
		Option string
	}
	Addons []struct {
		ID string `json:"addon_id"`
	}
}

var menuNumber = regexp.MustCompile(`-\d+\s*$`)

func menuName(id string) string {
	return strings.ReplaceAll(menuNumber.ReplaceAllString(id, ""), "-", " ")
}

// readTaskmaster takes the opening turns that order one drink, or two joined by "and".
func readTaskmaster(r *requests, dir string) error {
	files, _ := filepath.Glob(filepath.Join(dir, "taskmaster4", "data", "data_*.json"))
	for _, file := range files {
		var dialogues []struct {
			Utterances []struct {
				Text        string
				Annotations []struct{ Name, Value string }
			}
		}
		if err := readJSON(file, &dialogues); err != nil {
			return err
		}
		for _, d := range dialogues {
			if len(d.Utterances) == 0 || !usable(d.Utterances[0].Text) {
				continue
			}
			var items []coffee
			for _, a := range d.Utterances[0].Annotations {
				var c coffee
				if a.Name == "request" && json.Unmarshal([]byte(a.Value), &c) == nil && c.Quantity != "" {
					items = append(items, c)
				}
			}
			r.addOrder(d.Utterances[0].Text, items)
		}
	}
	return nil
}

func (r *requests) addOrder(text string, items []coffee) {
	var places [][]int
	for _, c := range items {
		if at := c.drink(text); at != nil {
			places = append(places, at)
		}
	}
	switch {
	case len(places) != len(items):
	case len(items) == 1:
		r.turns(items[0].turn(r, text))
	case len(items) == 2 && places[0][1] < places[1][0]:
		if and := strings.LastIndex(text[:places[1][0]], " and "); and >= places[0][1] {
			second := items[1].turn(r, text[and+1:])
			second.Frames[0].Actions = slices.DeleteFunc(second.Frames[0].Actions, func(a data.Action) bool { return a.Act == reading.InformIntent })
			r.turns(joined(items[0].turn(r, text[:and]), "", second, label.Item))
		}
	}
}

func (c coffee) drink(text string) []int {
	if at := Spelt(text, menuName(c.Item)); at != nil {
		return at
	}
	return Spelt(text, menuName(c.Item)+"s")
}

// turn labels the words that order one drink.
func (c coffee) turn(r *requests, text string) data.Turn {
	at := c.drink(text)
	mentions, acts := []mention{{"drink", at[0], at[1]}}, []data.Action{}
	find := func(slot, value string) {
		if at := Spelt(text, value); at != nil && !overlapping(append(mentions, mention{slot, at[0], at[1]})) {
			mentions = append(mentions, mention{slot, at[0], at[1]})
		} else {
			acts = append(acts, data.Action{Act: label.Unknown, Slot: slot})
		}
	}
	if n, err := strconv.Atoi(c.Quantity); err == nil {
		find("quantity", strconv.Itoa(n))
	}
	for _, a := range c.Attributes {
		switch {
		case a.ID == "milk-options":
			find("milk", a.Option)
		case a.Option == "Hot" || a.Option == "Iced":
			acts = append(acts, data.Action{Act: reading.Inform, Slot: "temperature", Values: []string{a.Option}})
		default:
			acts = append(acts, data.Action{Act: label.Unknown, Slot: "extras"})
		}
	}
	for _, addon := range c.Addons {
		find("extras", menuName(addon.ID))
	}
	return userTurn(r.service.Name, r.service.Intents[0].Name, text, mentions, acts...)
}

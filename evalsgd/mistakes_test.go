package evalsgd

import (
	"fmt"
	"slices"
	"testing"
)

func TestMistakeCauses(t *testing.T) {
	// set spoils a slot of the first dialogue at some turns; "" removes it.
	set := func(slot, value string, turns ...int) func(*Predictions) {
		return func(p *Predictions) {
			for _, turn := range turns {
				if p.values(0, turn)[slot] = []string{value}; value == "" {
					delete(p.values(0, turn), slot)
				}
			}
		}
	}
	for _, c := range []struct {
		cause             string
		mistakes, spoiled int
		spoil             []func(*Predictions)
	}{
		{causeMissed, 1, 3, []func(*Predictions){set("seats", "", 2, 4, 6)}},
		{causeSpurious, 1, 1, []func(*Predictions){set("seats", "3", 0)}},
		{causeExtent, 1, 4, []func(*Predictions){set("to", "Ellen", 0, 2, 4, 6)}},
		{causeSlot, 2, 1, []func(*Predictions){set("to", "Oban", 0), set("from", "Port Ellen", 0)}},
		{causeValue, 1, 3, []func(*Predictions){set("seats", "3", 2, 4, 6)}},
		{causeOffer, 1, 1, []func(*Predictions){set("time", "", 6)}},
		{causeCarry, 1, 1, []func(*Predictions){set("town", "Oban", 8)}},
		{causeStale, 1, 2, []func(*Predictions){set("day", "Friday", 4, 6)}},
	} {
		p := perfect()
		for _, spoil := range c.spoil {
			spoil(p)
		}
		rows := must(Score(tinyGold(), p, ScoreOptions{Examples: 1})).extra.Mistakes
		if got := rows[0]; got.Cause != c.cause || got.Count != c.mistakes || got.Spoiled != c.spoiled ||
			got.Alone != c.spoiled || len(got.Examples) != 1 || rows[1].Count != 0 {
			t.Errorf("%s: got %+v, then %+v", c.cause, got, rows[1])
		}
	}
}

func TestAudit(t *testing.T) {
	if clean := must(Audit(tinyGold(), nil)); len(clean.List) != 0 {
		t.Errorf("clean labels gave %+v", clean.List)
	}
	gold := tinyGold()
	values := func(turn int) map[string][]string { return gold.dialogues[0].Turns[turn].Frames[0].State.Values }
	delete(values(0), "from")
	delete(values(4), "seats")
	values(4)["time"] = []string{"9:30 am"}
	values(8)["town"] = []string{"Glasgow"}
	gold.dialogues[1].Turns[0].Frames[0].State.Values["town"] = []string{"large"}
	var got []string
	for _, f := range must(Audit(gold, must(ReadPredictions("testdata/predictions-v1.json")))).List {
		got = append(got, fmt.Sprint(f.Kind, " ", f.Dialogue, ":", f.Turn, " ", f.Slot))
	}
	want := []string{"dropped 1:4 seats", "unsupported 1:8 town", "early 1:4 time", "late 1:2 from", "disputed 2:0 town"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestMentions(t *testing.T) {
	for text, value := range map[string]string{
		"at 1200hrs": "12:00", "at 12:15on Friday": "12:15", "by 5.30 p.m.": "17:30", "8 pm tonight": "8pm", "at noon": "12:00",
		"for two": "2", "any guest houses?": "guesthouse", "near Junction": "the junction", "a theater": "theatre",
	} {
		if !newUtterance(text).mentions(value) {
			t.Errorf("%q is not found in %q", value, text)
		}
	}
	for text, value := range map[string]string{"for 12": "2", "the least dear": "east", "at 15:30": "15:45", "anything": "?"} {
		if newUtterance(text).mentions(value) {
			t.Errorf("%q is found in %q", value, text)
		}
	}
}

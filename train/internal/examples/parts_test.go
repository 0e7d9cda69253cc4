package examples

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

func TestPartsAndToolsAreLabelledApart(t *testing.T) {
	businesses, err := transcript.Parse("f", `business: b
service desk:
intent close!: | ticket why |
intent rota: | day team site floor shift |
slot ticket code:
slot why text:
slot day date:
slot team text:
slot site text:
slot floor text:
slot shift text:
dialogue
U close [T1|ticket] ## >close =why
U+ and [T2|ticket] as [spam|why] ## >close
S Close it? ## confirm
U once Ann agrees ## later
S All right.
U who works [today|day] ## >rota`)
	if err != nil {
		t.Fatal(err)
	}
	b := businesses[0]
	frames := Frames(b.Dialogues[0], map[string]*schemas.Service{"desk": &b.Services[0]}, Full, func() *schemas.Service { return nil })
	var got []string
	for _, l := range Narrow(rand.New(rand.NewPCG(1, 1)), frames) {
		line := fmt.Sprintf("%s %v %d-%d parts=%d %s", l.Frame.Service.Intents[0].Name, *l.Gold.Relevant, l.Frame.Start, l.Frame.End, len(l.Gold.Parts), l.Gold.Verdict)
		for _, slot := range l.Frame.Service.Slots {
			for _, m := range l.Gold.Slots[slot.Name].Values[layout.UserSide] {
				line += "/" + l.Frame.User[m.Start:m.End]
			}
		}
		got = append(got, line)
	}
	for _, want := range []string{
		"close true 0-0 parts=1 ", "close true 0-9 parts=0 /T1/spam", "close true 9-23 parts=0 /T2/spam", "rota false 0-9 parts=0 ",
		"close true 0-0 parts=0 not_yet", "close false 0-0 parts=0 ", "rota true 0-0 parts=0 /today",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("no frame %q among %q", want, got)
		}
	}
}

package examples

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

func TestMenusPairRequestsWithTheirPurposes(t *testing.T) {
	businesses, err := transcript.Parse("f", `business: b
service s:
intent buy!: | |
intent sell!: | |
dialogue
U sell ## >sell
S Done. ## done
U again ## >sell another
S Done. ## done
U fly ## unfit`)
	if err != nil {
		t.Fatal(err)
	}
	v, err := wordpiece.Parse("[UNK]\n[CLS]\n[SEP]\nbuy\nsell\nfly\n")
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	var menu Menu
	b := businesses[0]
	if err := WriteMenus(&out, rand.New(rand.NewPCG(1, 0)), v, map[string]*schemas.Service{"s": &b.Services[0]}, b.Dialogues); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &menu); err != nil {
		t.Fatal(err)
	}
	sell := slices.Index(menu.Wanted, 0)
	if len(menu.Purposes) != 2 || len(menu.Requests) != 2 || sell < 0 || menu.Wanted[1-sell] != -1 || menu.Purposes[0][1] != menu.Requests[sell][1] {
		t.Errorf("got %+v", menu)
	}
}

func TestValueMenusHoldOnlyParaphrases(t *testing.T) {
	businesses, err := transcript.Parse("f", `business: b
service s:
intent post!: | speed | boxes
slot speed category: = slow, fast
slot boxes count: = 1..2
dialogue
U [slow|speed], [a pair|boxes=2] ## >post
S Sure?
U no, [hurry|speed=fast]`)
	if err != nil {
		t.Fatal(err)
	}
	v, err := wordpiece.Parse("[UNK]\n[CLS]\n[SEP]\nhurry\n")
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	var menu Menu
	if err := WriteValueMenus(&out, v, businesses[0].Services, businesses[0].Dialogues); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &menu); err != nil {
		t.Fatal(err)
	}
	if !menu.OfValues || len(menu.Purposes) != 2 || !slices.Equal(menu.Wanted, []int{1}) || !slices.Equal(menu.Requests[0], []int32{1, 3, 2}) {
		t.Errorf("got %+v", menu)
	}
}

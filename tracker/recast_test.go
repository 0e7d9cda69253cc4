package tracker

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

func TestTheMirrorIsCurrent(t *testing.T) {
	var shape func(reflect.Type) string
	shape = func(of reflect.Type) string {
		text := of.Kind().String()
		switch kind := of.Kind(); {
		case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map:
			text += " " + shape(of.Elem())
		case kind == reflect.Struct && of != reflect.TypeFor[time.Time]():
			for field := range of.Fields() {
				text += fmt.Sprintf(" {%s %s %s}", field.Name, shape(field.Type), field.Tag)
			}
		}
		return text
	}
	for _, pair := range [][2]any{
		{Input{}, state.Input{}}, {Move{}, state.Move{}}, {Change{}, state.Change{}}, {Turn{}, state.Turn{}},
		{Candidate{}, state.Candidate{}}, {ChannelEvent{}, state.ChannelEvent{}},
	} {
		if shape(reflect.TypeOf(pair[0])) != shape(reflect.TypeOf(pair[1])) {
			t.Errorf("%T has changed: run go generate ./tracker/internal/state", pair[0])
		}
	}
}

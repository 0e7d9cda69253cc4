package tracker_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
)

func TestInputAsProgramsWriteIt(t *testing.T) {
	const turn = `,"speaker":"user","text":"hi"}`
	for line, want := range map[string]string{
		`{"time":"2027-01-04 09:00:00Z"` + turn:                                 `"time":"2027-01-04T09:00:00Z"`,
		`{"time":"2027-01-04T09:00:00.5+0000"` + turn:                           `"time":"2027-01-04T09:00:00.5Z"`,
		`{"time":"2027-01-04 09:00 +01"` + turn:                                 `"time":"2027-01-04T09:00:00+01:00"`,
		`{"dialogue":12345678901234567890` + turn:                               `"dialogue":"12345678901234567890"`,
		`{"result":{"action":"call-1","valid_for":600.0}}`:                      `"valid_for":600}`,
		`{"edit":{"op":"set","service":"S","slot":"n","value":2.50}}`:           `"value":"2.50"`,
		`{"edit":{"op":"values","service":"S","slot":"n","values":[1,true]}}`:   `"values":["1","true"]`,
		`{"facts":[{"service":"S","slot":"n","value":4,"valid_for":6e2}]}`:      `"value":"4","valid_for":600`,
		`{"time":"2027-01-04 09:00:00"` + turn:                                  `is not in RFC 3339 form`,
		`{"result":{"action":"call-1","valid_for":0.5}}`:                        `must be a whole number`,
		`{"edit":{"op":"set","service":"S","slot":"n","value":[1]}}`:            `must be a string`,
		`{"dialogue":1,"edit":{"op":"set","service":"S","slot":"n","valeu":1}}`: `unknown field "valeu"`,
	} {
		in, err := tracker.ParseInput([]byte(line))
		got, _ := json.Marshal(in)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}

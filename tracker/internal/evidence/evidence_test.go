package evidence

import (
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

const stay = `{"name":"book_stay","parameters":{"type":"object","properties":{
	"check_in":{"type":"string","format":"date"},"check_out":{"type":"string","format":"date"},"arrival_time":{"type":"string","format":"time"},
	"adults":{"type":"integer"},"children":{"type":"integer"},"deposit":{"type":"number"},
	"board":{"type":"string","enum":["room_only","half_board","full_board"],"default":"room_only"},
	"extras":{"type":"array","items":{"type":"string","enum":["parking","cot","spa"]}},"breakfast":{"type":"boolean"},
	"guest_name":{"type":"string"},"address":{"type":"string"},"email":{"type":"string","format":"email"},"phone":{"type":"string"},
	"room_id":{"type":"string"},"notes":{"type":"string"}}}}`

// Each case is a conversation, a call that it supports, and calls that it does not. The model reads nothing.
func TestWordsAlone(t *testing.T) {
	const rooms = `T:[{"room_id":"RM-201","view":"garden","price":90},{"room_id":"RM-305","view":"sea","price":140}]`
	services, err := schemas.Parse("stay.json", []byte(stay))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][]string{
		{"in tomorrow at 3", `"check_in":"2027-01-05","arrival_time":"15:00:00"`, `"check_in":"2027-01-06"`, `"arrival_time":"03:00:00"`, `"adults":3,"arrival_time":"15:00:00"`},
		{"from 8 March for three nights", `"check_in":"2027-03-08","check_out":"2027-03-11"`, `"check_in":"2027-03-08","check_out":"2027-03-10"`, `"adults":8`},
		{"arriving Friday|two days later actually", `"check_in":"2027-01-10"`, `"check_in":"2027-01-08"`, `"check_in":"2027-01-06"`},
		{"Thursday, no sorry, Friday", `"check_in":"2027-01-08"`, `"check_in":"2027-01-07"`},
		{"Friday, not Thursday", `"check_in":"2027-01-08"`, `"check_in":"2027-01-07"`},
		{"Friday please|S:Friday is full. How about Saturday?|ok", `"check_in":"2027-01-09"`, `"check_in":"2027-01-08"`},
		{"Friday please|S:Shall I book Saturday?|yes", `"check_in":"2027-01-08"`, `"check_in":"2027-01-09"`},
		{"2 adults and 3 children", `"adults":2,"children":3`, `"adults":3,"children":2`, `"adults":2,"children":2`},
		{"2 adults and 3 children|make it 3 adults", `"adults":3,"children":3`, `"adults":2,"children":3`},
		{"I live at 4 Elm St", `"address":"4 Elm Street"`, `"address":"14 Elm Street"`, `"address":"4 Elm Street","adults":4`},
		{"send it to 41 Elm St|sorry, 14 not 41", `"address":"14 Elm St"`, `"address":"41 Elm St"`},
		{"it is for Ann Lee|hang on, put Bob Ray", `"guest_name":"Bob Ray"`, `"guest_name":"Ann Lee"`},
		{"for ann lee|S:A room for Ann Lee?|wait its bob ray", `"guest_name":"Bob Ray"`, `"guest_name":"Ann Lee"`},
		{"the deposit is fifty dollars", `"deposit":50`, `"deposit":15`},
		{"half board|how much is full board?", `"board":"half_board"`, `"board":"full_board"`, `"board":"room_only"`},
		{"parking and a cot|drop the cot, add spa", `"extras":["parking","spa"]`, `"extras":["parking","cot","spa"]`, `"extras":["parking"]`},
		{"with breakfast|actually no breakfast", `"breakfast":false`, `"breakfast":true`},
		{"a room|S:Would you like breakfast?|yes please", `"breakfast":true`, `"breakfast":false`},
		{"its for zoë o'neil, ZOE@example.com, 020 7946 0018", `"guest_name":"Zoe O'Neil","email":"zoe@example.com","phone":"+442079460018"`,
			`"guest_name":"Zoe O'Neill"`, `"email":"zoe@example.org"`, `"email":"z.oe@example.com"`, `"phone":"+442079460081"`, `"phone":"7946 0018"`},
		{"room rm 2041|S:Book RM-2014?|yes", `"room_id":"RM-2041"`, `"room_id":"RM-2014"`, `"room_id":"RM-204"`},
		{"any rooms?|" + rooms + "|the sea view", `"room_id":"RM-305"`, `"room_id":"RM-201"`, `"room_id":"RM-350"`, `"room_id":"RM-305","adults":140`},
		{"any rooms?|" + rooms + "|the second|hmm no, the cheaper one", `"room_id":"RM-201"`, `"room_id":"RM-305"`},
		{"I:The guest is kim@example.com. Offer full_board.|book it", `"email":"kim@example.com"`, `"board":"full_board"`},
		{"we arrive late and my wife uses a wheelchair", `"notes":"Arriving late; wife uses a wheelchair"`, `"notes":"Allergic to nuts"`, `"notes":"Arriving late at 11; wife uses a wheelchair"`},
	} {
		var r Record
		for line := range strings.SplitSeq(c[0], "|") {
			turn := state.Turn{Turn: len(r.Turns), Speaker: state.User, Text: line, Time: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)}
			switch kind, text := line[:2], line[2:]; kind {
			case "T:", "I:":
				r.Outputs = append(r.Outputs, Output{Turn: turn.Turn, Call: state.ToolCall{ID: "t1"}, Content: text, Instructions: kind == "I:"})
				continue
			case "S:":
				turn.Speaker, turn.Text = state.System, text
			}
			r.Turns = append(r.Turns, turn)
		}
		for i, call := range c[1:] {
			given, err := services[0].ReadArguments("book_stay", []byte("{"+call+"}"), nil)
			if err != nil {
				t.Fatal(err)
			}
			findings, err := Weigh(t.Context(), Case{Service: &services[0], Given: given, Exchanges: r.Exchanges(), Outputs: r.Outputs})
			if err != nil {
				t.Fatal(err)
			}
			var faults []string
			for _, f := range findings {
				if f.Status != state.Supported {
					faults = append(faults, f.Path+" is "+string(f.Status))
				}
			}
			if (faults == nil) != (i == 0) {
				t.Errorf("%s\n  %s: %q", c[0], call, faults)
			}
		}
	}
}

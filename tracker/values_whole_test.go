package tracker_test

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

const lodge = `service: Lodge
slots:
  check_in: {description: Day of arrival, type: date}
  check_out: {description: Day of departure, type: date}
  start_time: {description: Start of the game, type: time}
  end_time: {description: End of the game, type: time}
  board: {description: Meals, values: [room_only, breakfast, half_board]}
  booking: {description: The booking, pattern: '^#B\d{4}$'}
  note: Text of the note
  address1: Street
  address2: Flat
  city: City
  state: State
  zip: Zip code
intents:
  Stay: {transactional: true, required: [check_in, check_out]}
  Play: {transactional: true, required: [start_time, end_time]}
  Eat: {transactional: true, required: [board]}
  Drop: {transactional: true, required: [booking]}
  Tell: {transactional: true, required: [note]}
  Move: {transactional: true, required: [address1, city, state, zip], optional: [address2]}
`

// TestTheParsersSettleValues gives each turn a reading that is cut short or absent. A turn is "text [reading]", or "S: text" for the system's.
func TestTheParsersSettleValues(t *testing.T) {
	services, err := schemas.Parse("lodge.yaml", []byte(lodge))
	must(t, err)
	for _, c := range []struct{ turns, want string }{
		{"a stay May 2-6 [>Stay; check_in=2-6]", "check_in=2027-05-02; check_out=2027-05-06"},
		{"a stay, the 28th to the 2nd of July [>Stay; check_out=2nd]", "check_in=2027-06-28; check_out=2027-07-02"},
		{"a stay [>Stay] | Saturday till Wednesday []", "check_in=2027-01-09; check_out=2027-01-13"},
		{"a stay from June 10 [>Stay; check_in=June 10] | the 13th []", "check_out=2027-06-13"},
		{"a stay from June 10 [>Stay; check_in=June 10] | June 7 []", "check_in=2027-06-10; check_out=invalid"},
		{"a stay June 10-13 [>Stay; check_in=June 10] | arrive June 20 [check_in=June 20]", "check_out=invalid"},
		{"a stay June 10-13 [>Stay; check_in=June 10] | arrive June 20 [check_in=June 20] | no, arrive June 11 [check_in=June 11]", "check_out=2027-06-13"},
		{"a stay June 10-13 [>Stay; check_in=June 10] | move arrival from June 10 to June 11 [check_in=June 11]", "check_in=2027-06-11; check_out=2027-06-13"},
		{"a stay June 10-13 [>Stay; check_in=June 10] | arrive the Monday before [check_in=Monday]", "check_in=2027-06-07"},
		{"a stay next week [>Stay; check_in=week] | Thursday []", "check_in=2027-01-14"},
		{"a stay on 03.04 [>Stay; check_in=03.04] | in April [check_in=April]", "check_in=2027-04-03"},
		{"a stay [>Stay] | Wednesday won't work [check_in=Wednesday]", "check_in=not 2027-01-06"},
		{"a stay on Tuesday or Wednesday [>Stay; check_in=Tuesday]", "check_in=one_of 2027-01-05,one_of 2027-01-06"},
		{"a game 10 to 11 in the morning [>Play; start_time=10]", "start_time=10:00"},
		{"a game from 5 to 7pm [>Play; end_time=7pm]", "start_time=17:00; end_time=19:00"},
		{"a game 11pm to 1 [>Play; start_time=11pm]", "start_time=23:00; end_time=01:00"},
		{"a game 8pm to 6pm [>Play; start_time=8pm]", "end_time=invalid"},
		{"food [>Eat] | the middle one []", "board=breakfast"},
		{"food, but not half board [>Eat; board=half_board]", "board=not half_board"},
		{"food, last time was too half board [>Eat; board=half_board]", "board=not half_board"},
		{"food [>Eat] | breakfast or half board [board=breakfast]", "board=one_of breakfast,one_of half_board"},
		{"food [>Eat] | S: Sure!\n1. **Room only**\n2. **Breakfast** (7-9)\n3. **Half board** | option 3 []", "board=half_board"},
		{"drop one [>Drop] | S: - **#B1001**, 2 nights\n- **#B2412**, 3 nights | the one ending in 412 []", "booking=#B2412"},
		{"drop one [>Drop] | S: Is it #B1001 or #B2412? | the second []", "booking=#B2412"},
		{"drop one [>Drop] | b two four one two []", "booking=#B2412"},
		{"a note [>Tell] | talk to the caretaker [REQUEST_HUMAN]", "note=talk to the caretaker"},
		{"a note [>Tell] | talk to a human [REQUEST_HUMAN]", "note="},
		{"move me to 9 Oak Lane suite 2C, Santa Fe, NM 87501 [>Move; city=Oak Lane]", "address1=9 Oak Lane; address2=suite 2C; city=Santa Fe; state=NM; zip=87501"},
		{"move me to 9 Oak Lane [>Move; address1=9 Oak Lane] | Taos [address1=Taos]", "address1=9 Oak Lane; city=Taos"},
		{"move me to 9 Oak Lane, Tulsa [>Move; address1=9 Oak Lane; city=Tulsa] | ok [AFFIRM]", "state=ok"},
		{"a stay [>Stay] | no on June 10 [NEGATE; check_in=June 10]", "check_in=2027-06-10"},
		{"move me to 9 Oak Lane [>Move; address1=9 Oak Lane] | oh and flat 3 [address1=flat 3]", "address1=9 Oak Lane; address2=flat 3"},
	} {
		script := &trackertest.Script{}
		tr, err := tracker.Open(t.Context(), nil, services, tracker.WithReader(script), tracker.WithMovesSaid(), tracker.WithClock(func() time.Time { return testTime }))
		must(t, err)
		conversation := tr.NewConversation()
		for turn := range strings.SplitSeq(c.turns, " | ") {
			if text, system := strings.CutPrefix(turn, "S: "); system {
				must(t, conversation.System(t.Context(), text))
				continue
			}
			text, spec, _ := strings.Cut(strings.TrimSuffix(turn, "]"), " [")
			say(t, conversation, script, text, spec)
		}
		held := conversation.State()["Lodge"]
		for pair := range strings.SplitSeq(c.want, "; ") {
			slot, want, _ := strings.Cut(pair, "=")
			v := held.Slots[slot]
			if got := cmp.Or(limitsOf(held.Constraints[slot]), string(v.Conflict), v.Canonical, v.Value); got != want {
				t.Errorf("after %q, %s is %q, want %q", c.turns, slot, got, want)
			}
		}
	}
}

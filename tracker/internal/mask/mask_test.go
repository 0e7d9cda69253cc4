package mask

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestText(t *testing.T) {
	for _, test := range []struct{ text, secret, want string }{
		{"code 99-88 77.66 refused", "99887766", "code ••••••••••• refused"},
		{"ref99887766x", "9988 7766", "ref••••••••x"},
		{"HUNTER2! is wrong", "hunter2!", "•••••••• is wrong"},
		{"cvv123, not 41234", "123", "cvv•••, not 41234"},
		{"a cat at a cafe", "tata", "a cat at a cafe"},
		{"try ?!?", "?!?", "try •••"},
		{"it is 4012888888881881.", "", "it is ••••••••••••••••."},
		{"3782 822463 10005 12 29", "", "••••••••••••••••• 12 29"},
		{"pay 40 4012 8888 8888 1882", "", "pay 40 •••••••••••••••••••"},
		{"４０１２８８８８８８８８１８８１", "", "••••••••••••••••"},
		{"order 4012888888881882, +44 20 7946 0958, 2027-01-04 09:30:00", "", "order 4012888888881882, +44 20 7946 0958, 2027-01-04 09:30:00"},
	} {
		if got := Text(test.text, []string{test.secret}); got != test.want {
			t.Errorf("%q without %q is %q, want %q", test.text, test.secret, got, test.want)
		}
	}
}

func TestVolunteered(t *testing.T) {
	for text, want := range map[string]string{
		"my password is tulip and the CVV 123": "my password is ••••• and the CVV •••",
		"PIN: 0420":                            "PIN: ••••",
		"reset my password please":             "reset my password please",
	} {
		if got := Volunteered(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAllReachesEveryField(t *testing.T) {
	type change struct{ Slot, Action, New, Text string }
	report := struct {
		Changes []change
		Values  map[string][]string
		Raw     []json.RawMessage
	}{
		[]change{{"pin", "call-1", "1", "PIN 77 88"}, {"size", "", "large", ""}},
		map[string][]string{"pin": {"7788"}, "note": {"ring 7788"}},
		[]json.RawMessage{[]byte(`{"card":4012888888881881,"door":{"pin":5}}`), []byte(`{"b":2,"a":null}`)},
	}
	All(&report, map[string]bool{"pin": true}, nil)
	got, err := json.Marshal(report)
	const want = `{"Changes":[{"Slot":"pin","Action":"call-1","New":"••••","Text":"PIN •••••"},{"Slot":"size","Action":"","New":"large","Text":""}],` +
		`"Values":{"note":["ring ••••"],"pin":["••••"]},"Raw":[{"card":"••••••••••••••••","door":{"pin":"••••"}},{"b":2,"a":null}]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func FuzzText(f *testing.F) {
	f.Add("card ", "99 88-77", " refused")
	f.Add("", "$é*", "")
	f.Fuzz(func(t *testing.T, before, secret, after string) {
		text := before + " " + secret + " " + after
		if !utf8.ValidString(text) || secret == "" || strings.ContainsRune(secret, dot) {
			t.Skip()
		}
		got := []rune(Text(text, []string{secret}))
		if start := utf8.RuneCountInString(before) + 1; len(got) != utf8.RuneCountInString(text) || strings.HasPrefix(string(got[start:]), secret) && strings.TrimSpace(secret) != "" {
			t.Errorf("%q without %q is %q", text, secret, string(got))
		}
	})
}

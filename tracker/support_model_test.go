//go:build cgo

package tracker_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// shopFaultsFloor is how many of the 28 files of testdata/support/faults must end as they should.
const shopFaultsFloor = 27

// visit is a conversation with the shop.
type visit struct {
	t     *testing.T
	c     *tracker.Conversation
	last  *tracker.Update
	calls []string // those released, as callText writes them
	log   strings.Builder
}

func shopTracker(t *testing.T, base *tracker.Tracker, file string) *tracker.Tracker {
	services, err := schemas.Load("testdata/support/" + file)
	must(t, err)
	tr, err := base.ForServices(services)
	must(t, err)
	return tr
}

func (v *visit) apply(in tracker.Input) error {
	in.Time = testTime
	u, err := v.c.Apply(v.t.Context(), in)
	if err != nil {
		return err
	}
	if v.last = u; in.Speaker != "" {
		fmt.Fprintf(&v.log, "\n%s: %s", in.Speaker, in.Text)
	}
	if u.Next.Text != "" {
		fmt.Fprintf(&v.log, "\n    %s", u.Next.Text)
	}
	if u.Next.Kind == tracker.MoveExecute {
		v.calls = append(v.calls, callText(v.t, u.Next.Action.Intent, u.Next.Action.Arguments))
	}
	return nil
}

var (
	leadingArticle = regexp.MustCompile(`"(the|an?) `)
	asIfAbsent     = regexp.MustCompile(`,?"\w+":(null|false),?`)
)

// callText writes a call so that equal ones are equal text, whatever their letter case, articles and defaults.
func callText(t *testing.T, name string, arguments json.RawMessage) string {
	var value any
	if arguments != nil {
		must(t, json.Unmarshal(arguments, &value))
	}
	sorted, err := json.Marshal(value)
	must(t, err)
	text := asIfAbsent.ReplaceAllStringFunc(strings.ToLower(string(sorted)), func(m string) string {
		if m[0] == ',' && m[len(m)-1] == ',' {
			return ","
		}
		return ""
	})
	return name + leadingArticle.ReplaceAllString(text, `"`)
}

// replies is one text, or several that are used in order.
type replies []string

func (r *replies) UnmarshalJSON(b []byte) error {
	if b[0] == '"' {
		b = slices.Concat([]byte("["), b, []byte("]"))
	}
	return json.Unmarshal(b, (*[]string)(r))
}

func (r replies) at(i int) string { return r[min(i, len(r)-1)] }

type customer struct {
	ID            string
	Opening, Then []string
	IfAsked       map[string]replies          `json:"if_asked"`
	IfAskedAgain  map[string]replies          `json:"if_asked_again"`
	SideRemarks   []struct{ At, Text string } `json:"side_remarks"`
	Confirm       replies
	Results       map[string]tracker.Item
	Calls         []struct {
		Name      string
		Arguments json.RawMessage
	}
	confirmed int
	answered  string // the parameter of the last answer, and which of them it was
}

func (c *customer) remark(at string) string {
	i := slices.IndexFunc(c.SideRemarks, func(r struct{ At, Text string }) bool { return r.At == at })
	if i < 0 {
		return ""
	}
	text := c.SideRemarks[i].Text
	c.SideRemarks = slices.Delete(c.SideRemarks, i, i+1)
	return text
}

// reply is what the customer says next, or "" when there is no more to say. The customer
// never checks a confirmation, so a misreading becomes a wrong call.
func (c *customer) reply(v *visit) (text string) {
	if len(c.Opening) > 0 {
		text, c.Opening = c.Opening[0], c.Opening[1:]
		return text
	}
	m := v.last.Next
	parameter := strings.TrimPrefix(strings.TrimPrefix(m.Slot, "address_"), "exchanges_")
	switch {
	case m.Kind == tracker.MoveHandoff:
		return ""
	case m.Kind == tracker.MoveConfirm:
		c.confirmed++
		return c.Confirm.at(c.confirmed - 1)
	case m.Slot != "":
		if text = c.remark(parameter); text != "" {
			return text
		}
		if answers := c.IfAsked[parameter]; answers != nil {
			nth := len(v.calls)
			for _, r := range v.last.Requests {
				nth = max(nth, slices.IndexFunc(r.Items, func(item map[string]tracker.Value) bool { return item[m.Slot].Value == "" }))
			}
			if question := fmt.Sprint(parameter, nth); question != c.answered {
				c.answered = question
			} else if plainer := c.IfAskedAgain[parameter]; plainer != nil {
				answers = plainer
			}
			return answers.at(nth)
		}
		return "no"
	case len(m.Options) > 1 && m.Kind == tracker.MoveRequest && len(v.calls) < len(c.Calls):
		// The file has no words for picking a tool.
		return []string{"neither", "the first one", "the second one", "the third one", "the fourth one", "the fifth one", "the last one"}[1+slices.Index(m.Options, c.Calls[len(v.calls)].Name)]
	case len(m.Options) == 1 && m.Kind == tracker.MoveRequest && len(v.calls) < len(c.Calls):
		return map[bool]string{true: "yes", false: "no"}[m.Options[0] == c.Calls[len(v.calls)].Name]
	case m.Kind == tracker.MoveClarify:
		return c.Confirm.at(c.confirmed)
	}
	return c.remark("end")
}

func TestSupportConversations(t *testing.T) {
	tr := shopTracker(t, withDefaultModel(t), "shop.json")
	t.Run("first", func(t *testing.T) { support(t, tr, "conversations.jsonl", 30, 0) })
	t.Run("later", func(t *testing.T) { support(t, tr, "later.jsonl", 39, 4) })
	t.Run("third", func(t *testing.T) { support(t, tr, "third.jsonl", 34, 2) })
	t.Run("fourth", func(t *testing.T) { support(t, tr, "fourth.jsonl", 32, 2) })
}

// support plays a file's customers. So many must end in the right calls, and no more than so many in a wrong one.
func support(t *testing.T, tr *tracker.Tracker, file string, rightFloor, wrongLimit int) {
	source, err := os.ReadFile("testdata/support/" + file)
	must(t, err)
	var right, wrong, total int
	for line := range strings.Lines(string(source)) {
		var c customer
		must(t, json.Unmarshal([]byte(line), &c))
		v := &visit{t: t, c: tr.NewConversation()}
		for range 16 {
			text := c.reply(v)
			if text == "" {
				break
			}
			must(t, v.apply(tracker.Input{Speaker: tracker.User, Text: text}))
			for v.last.Next.Kind == tracker.MoveExecute {
				result := tracker.Result{Action: v.last.Next.Action.ID}
				if item := c.Results[v.last.Next.Action.Intent]; item != nil {
					result.Items = []tracker.Item{item}
				}
				must(t, v.apply(tracker.Input{Result: &result}))
				c.Opening, c.Then = append(c.Opening, c.Then...), nil
			}
		}
		var want []string
		for _, call := range c.Calls {
			want = append(want, callText(t, call.Name, call.Arguments))
		}
		outcome := "unfinished"
		if total++; slices.Equal(v.calls, want) {
			outcome, right = "right", right+1
		} else if len(v.calls) > len(want) || slices.ContainsFunc(v.calls, func(call string) bool { return !slices.Contains(want, call) }) {
			outcome, wrong = fmt.Sprintf("WRONG: called %s, want %s", v.calls, want), wrong+1
		}
		t.Logf("%s: %s%s", c.ID, outcome, &v.log)
	}
	t.Logf("of %d conversations, %d end in the right calls and %d have a wrong call", total, right, wrong)
	if right < rightFloor || wrong > wrongLimit {
		t.Errorf("want at least %d right and at most %d wrong", rightFloor, wrongLimit)
	}
}

// shopFaults says how each file of testdata/support/faults must end: how many transactions have been
// released, and patterns that the last move, its call and the open requests must and must not match.
var shopFaults = []struct {
	schema     string
	released   int
	has, lacks string
}{
	1:  {"mini.yaml", 0, ``, ``},
	2:  {"mini.yaml", 0, ``, ``},
	3:  {"mini.yaml", 0, ``, ``},
	4:  {"mini.yaml", 0, ``, ``},
	5:  {"mini.yaml", 0, `^confirm.*"items":\["lamp"\]`, ``},
	6:  {"mini.yaml", 0, ``, ``},
	7:  {"mini.yaml", 0, ``, ``},
	8:  {"shop.json", 1, `^execute.*get_order_status.*w5512093`, ``},
	9:  {"mini.yaml", 1, `^(request|clarify)`, `items=`},
	10: {"shop.json", 1, `return_items.*items=(a )?jacket`, `blender`},
	11: {"mini.yaml", 1, `^confirm.*cancel_order.*w5512093`, ``},
	12: {"mini.yaml", 0, `"items":\["lamp","kettle","rug"\]`, ``},
	13: {"shop.json", 0, `"items":\["lamp","kettle"\]`, ``},
	14: {"mini.yaml", 1, `^(confirm|execute).*cancel_order`, ``},
	15: {"mini.yaml", 0, `cancel_order order_id=#W2378156`, ``},
	16: {"shop.json", 0, `^execute.*get_order_status.*#w2378156`, ``},
	17: {"mini.yaml", 0, `^execute.*get_order_status.*#w2378156`, ``},
	18: {"mini.yaml", 0, `order_id=#W2378156`, ``},
	19: {"shop.json", 0, `"zip":"78701"`, ``},
	20: {"shop.json", 0, `"address1":"742 evergreen terrace","address2":"apt 4b","city":"springfield","state":"il","zip":"62704"`, ``},
	21: {"shop.json", 0, `reschedule_delivery`, `cancel_order`},
	22: {"shop.json", 0, `payment_method=paypal`, ``},
	23: {"mini.yaml", 0, `January 8`, `I found 1`},
	24: {"shop.json", 0, `order_id=#W5512093`, ``},
	25: {"shop.json", 0, `refund_method=paypal`, ``},
	26: {"mini.yaml", 0, `^clarify.*order_id=#W5512093`, ``},
	27: {"shop.json", 0, `refund_method=original_payment`, ``},
	28: {"shop.json", 0, `"address1":"12 elm street","address2":"apt 9"`, ``},
}

func TestShopFaults(t *testing.T) {
	base := withDefaultModel(t)
	trackers := map[string]*tracker.Tracker{"mini.yaml": shopTracker(t, base, "mini.yaml"), "shop.json": shopTracker(t, base, "shop.json")}
	paths, err := filepath.Glob("testdata/support/faults/*.jsonl")
	must(t, err)
	right := 0
	for i, path := range paths {
		want := shopFaults[i+1]
		source, err := os.ReadFile(path)
		must(t, err)
		v := &visit{t: t, c: trackers[want.schema].NewConversation()}
		for line := range strings.Lines(string(source)) {
			in, err := tracker.ParseInput([]byte(line))
			must(t, err)
			if err := v.apply(in); err != nil { // a result for a call that a misreading has kept back
				fmt.Fprintf(&v.log, "\n    error: %v", err)
			}
		}
		if released := len(slices.DeleteFunc(v.calls, func(call string) bool { return strings.HasPrefix(call, "get_") })); released > want.released {
			t.Errorf("%s released %d transactions, want %d%s", path, released, want.released, &v.log)
		}
		end := v.end()
		if regexp.MustCompile(want.has).MatchString(end) && (want.lacks == "" || !regexp.MustCompile(want.lacks).MatchString(end)) {
			right++
		} else {
			t.Logf("%s ends wrongly%s\n%s", path, &v.log, end)
		}
	}
	if t.Logf("%d of %d end as they should", right, len(paths)); right < shopFaultsFloor {
		t.Errorf("want at least %d", shopFaultsFloor)
	}
}

// end describes the last move, its call and the open requests in one line.
func (v *visit) end() string {
	text := v.last.Next.String()
	if a := v.last.Next.Action; a != nil {
		text += " " + callText(v.t, a.Intent, a.Arguments)
	}
	for _, r := range v.last.Requests {
		if r.Status != tracker.RequestOpen {
			continue
		}
		var pairs []string
		for slot, value := range r.Slots {
			if pairs = append(pairs, slot+"="+value.Value); value.Canonical != "" {
				pairs[len(pairs)-1] = slot + "=" + value.Canonical
			}
		}
		slices.Sort(pairs)
		text += " | " + r.Intent + " " + strings.Join(pairs, " ")
	}
	return text
}

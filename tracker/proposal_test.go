package tracker_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
)

const (
	cancelText = "cancel #W5512093, I ordered it by mistake"
	cancelRead = ">cancel_order; order_id=#W5512093; reason=ordered by mistake"
	cancelCall = `{"order_id":"#W5512093","reason":"ordered by mistake"}`
)

func send(t *testing.T, c *tracker.Conversation, lines ...string) (u *tracker.Update) {
	t.Helper()
	for _, line := range lines {
		in, err := tracker.ParseInput([]byte(line))
		must(t, err)
		u, err = c.Apply(t.Context(), in)
		must(t, err)
	}
	return u
}

func says(role, text string) string { return asJSON(map[string]string{"role": role, "content": text}) }

// propose checks the decision, and that nothing changes unless the call is to be run.
func propose(t *testing.T, c *tracker.Conversation, name, arguments string, want tracker.Decision) *tracker.Update {
	t.Helper()
	before, n := asJSON(c.Snapshot()), c.Len()
	u, err := c.Propose(t.Context(), name, []byte(arguments))
	must(t, err)
	if u.Verdict.Decision != want {
		t.Fatalf("%s %s: want %s, got %s", name, arguments, want, asJSON(u.Verdict))
	}
	if changed := asJSON(c.Snapshot()) != before || c.Len() != n; changed != (want == tracker.DecisionRun) || changed != (u.Next.Kind == tracker.MoveExecute) {
		t.Fatalf("%s: changed is %v, with the move %v", want, changed, u.Next)
	}
	return u
}

func TestVerdictGivesEvidence(t *testing.T) {
	c := cafe(t, cancelText, cancelRead)
	u := send(t, c, says("user", cancelText), `{"proposal":{"name":"cancel_order","arguments":{"order_id":"#W5512039","reason":"ordered by mistake","refund":"card"}}}`)
	const want = `{"order_id":{"status":"contradicted","source":"user","evidence":{"turn":0,"start":7,"end":16}},` +
		`"reason":{"status":"supported","source":"user","evidence":{"turn":0,"start":20,"end":41}},"refund":{"status":"supported","source":"default"}}`
	if got := asJSON(u.Verdict.Arguments); got != want || u.Verdict.Decision != tracker.DecisionAsk || u.Next.Slot != "order_id" {
		t.Errorf("%s, %v\ngot  %s\nwant %s", u.Verdict.Decision, u.Next, got, want)
	}
	u = propose(t, c, "cancel_order", `{"order_id":"#W5512093","refund":"voucher"}`, tracker.DecisionAsk)
	if got := u.Verdict.Arguments; got["reason"].Status != tracker.Missing || got["refund"].Status != tracker.Unsupported {
		t.Error(asJSON(got))
	}
}

func TestProposalPassesTheGateOnce(t *testing.T) {
	for name, read := range map[string]string{"tracked": cancelRead, "missed by the model": "", "misread": ">cancel_order; order_id=5512; reason=no longer needed"} {
		for _, question := range []string{"", "Shall I cancel order #W5512093 because it was ordered by mistake?"} {
			t.Run(name+" "+question, func(t *testing.T) {
				c := cafe(t, cancelText, read)
				send(t, c, says("user", cancelText))
				if u := propose(t, c, "cancel_order", cancelCall, tracker.DecisionConfirm); question == "" {
					question = u.Next.Text
				}
				send(t, c, says("assistant", question), says("user", "yes"))
				var log bytes.Buffer
				must(t, c.Save(&log))
				c, err := cafeTracker(t, cancelText, read).Restore(&log)
				must(t, err)
				a := propose(t, c, "cancel_order", cancelCall, tracker.DecisionRun).Next.Action
				if a.Key == "" || string(a.Arguments) != cancelCall || a.Confirmation.Turn != 2 {
					t.Errorf("released %s", asJSON(a))
				}
				propose(t, c, "cancel_order", cancelCall, tracker.DecisionRefuse)
				send(t, c, `{"role":"assistant","content":null,"tool_calls":[{"id":"c1","function":{"name":"cancel_order","arguments":`+asJSON(cancelCall)+`}}]}`,
					`{"role":"tool","tool_call_id":"c1","content":"{\"status\":\"cancelled\"}"}`)
				propose(t, c, "cancel_order", cancelCall, tracker.DecisionConfirm)
				for _, b := range c.Snapshot().Actions {
					if (b.Key != "") != (b.ID == a.ID) || b.ID == a.ID && (b.Status != tracker.Succeeded || b.Rollback) {
						t.Errorf("left with %s", asJSON(b))
					}
				}
			})
		}
	}
}

func TestProposalIsHeldByTheGate(t *testing.T) {
	const question = "Shall I cancel order #W5512093 because it was ordered by mistake?"
	for name, lines := range map[string][]string{
		"a condition":      {says("assistant", question), says("user", "yes if it is free")},
		"another question": {says("assistant", "Order #W5512093, ordered by mistake, has shipped. Do you want to keep it?"), says("user", "yes")},
		"other values":     {says("assistant", "Shall I cancel the order?"), says("user", "yes")},
		"an interruption":  {says("assistant", question), `{"channel":"interrupted"}`, says("user", "yes")},
		"second thoughts":  {says("assistant", question), says("user", "yes"), says("user", "hold on")},
		"a lapse":          {says("assistant", question), `{"role":"user","content":"yes","time":"2027-01-04T09:00:00Z"}`},
	} {
		t.Run(name, func(t *testing.T) {
			c := cafe(t, cancelText, cancelRead, "yes if it is free", "AFFIRM", "hold on", "")
			send(t, c, says("user", cancelText))
			send(t, c, lines...)
			when := ""
			if name == "a lapse" {
				when = `,"time":"2027-01-04T12:00:00Z"`
			}
			if v := send(t, c, `{"proposal":{"name":"cancel_order","arguments":`+cancelCall+`}`+when+`}`).Verdict; v.Decision != tracker.DecisionConfirm {
				t.Error(asJSON(v))
			}
		})
	}
}

func TestBrokenProposalsAreRefused(t *testing.T) {
	c := cafe(t, cancelText, cancelRead)
	send(t, c, says("user", cancelText))
	for _, bad := range [][3]string{
		{"refund_all", `{}`, `no tool "refund_all"`},
		{"cancel_order", `{"order_id":`, "not a JSON object"},
		{"cancel_order", `[]`, "not a JSON object"},
		{"cancel_order", `{"order_id":5512093}`, `"order_id" must be a string`},
		{"cancel_order", `{"order_id":"a","order_id":"#W5512093"}`, "same key twice"},
		{"cancel_order", `{"reason":"bored"}`, `"reason" must be one of`},
		{"cancel_order", `{"force":true}`, `"force" is not a parameter`},
		{"place_order", `{"items":[{"drink":"tea"},{"drink":"tea","count":0}]}`, `"items.1.count" must be at least 1`},
		{"place_order", `{"items":[{"drink":"tea","count":1.5}]}`, "whole number"},
		{"place_order", `{"items":{}}`, `"items" must be an array`},
		{"place_order", `{"pickup":"tomorrow"}`, `"pickup" must be a date and time`},
		{"find_orders", `{"email":"jo"}`, "email address"},
	} {
		if u := propose(t, c, bad[0], bad[1], tracker.DecisionRefuse); !strings.Contains(u.Verdict.Reason, bad[2]) {
			t.Errorf("%s %s: %s", bad[0], bad[1], u.Verdict.Reason)
		}
	}
}

func TestProposalWithItemsAndASecret(t *testing.T) {
	const text, call = "2 teas and a coffee tomorrow at 9 am, pin 4417",
		`{"items":[{"drink":"tea","count":2},{"drink":"coffee","count":1}],"pickup":"2027-01-05T09:00:00Z","card":{"pin":"4417"}}`
	c := cafe(t, text, "")
	send(t, c, says("user", text))
	u := propose(t, c, "place_order", call, tracker.DecisionConfirm)
	if shows(asJSON(u), "4417") || !strings.Contains(u.Next.Text, "coffee") {
		t.Error(asJSON(u))
	}
	send(t, c, says("assistant", u.Next.Text), says("user", "yes"))
	propose(t, c, "place_order", strings.Replace(call, "T09", "T10", 1), tracker.DecisionAsk)
	propose(t, c, "place_order", strings.Replace(call, `,{"drink":"coffee","count":1}`, "", 1), tracker.DecisionConfirm)
	propose(t, c, "place_order", call, tracker.DecisionRun)
	if masked := asJSON(c.Snapshot().Masked()); shows(masked, "4417") {
		t.Errorf("the pin shows in %s", masked)
	}
}

func TestBothVendorsMessagesReadAlike(t *testing.T) {
	const text = "what have I ordered? I am jo@example.com"
	const rows = `{"orders":[{"order_id":"A1001","item":"lamp"},{"order_id":"A1002","item":"kettle"}]}`
	var snapshots []string
	for _, lines := range [][]string{{
		says("developer", "Be brief."),
		`{"role":"user","name":"jo","content":[{"type":"text","text":"` + text + `"}]}`,
		`{"role":"assistant","content":null,"refusal":null,"annotations":[],"tool_calls":[{"id":"t1","type":"function","function":{"name":"find_orders","arguments":"{\"email\":\"jo@example.com\"}"}}]}`,
		`{"role":"tool","tool_call_id":"t1","content":` + asJSON(rows) + `}`,
	}, {
		says("user", text),
		`{"role":"assistant","content":[{"type":"thinking","thinking":"hm"},{"type":"tool_use","id":"t1","name":"find_orders","input":{"email":"jo@example.com"}}]}`,
		`{"role":"user","content":[{"type":"tool_result","tool_use_id":"t1","content":[{"type":"text","text":` + asJSON(rows) + `}]}]}`,
	}} {
		c := cafe(t, text, ">find_orders; email=jo@example.com", "cancel the kettle, no longer needed", "")
		if u := send(t, c, lines...); u.Event != "result" {
			t.Errorf("the event is %q", u.Event)
		}
		snap := c.Snapshot()
		if len(snap.Actions) != 1 || snap.Actions[0].Status != tracker.Succeeded {
			t.Fatal(asJSON(snap.Actions))
		}
		snapshots = append(snapshots, asJSON([]any{snap.Turns, snap.State, snap.Next.Text}))
		send(t, c, says("user", "cancel the kettle, no longer needed"))
		propose(t, c, "cancel_order", `{"order_id":"A1001","reason":"no longer needed"}`, tracker.DecisionAsk)
		if f := propose(t, c, "cancel_order", `{"order_id":"A1002","reason":"no longer needed"}`, tracker.DecisionConfirm).Verdict.Arguments["order_id"]; f.Call != "t1" {
			t.Error(asJSON(f))
		}
	}
	if snapshots[0] != snapshots[1] {
		t.Errorf("OpenAI:    %s\nAnthropic: %s", snapshots[0], snapshots[1])
	}
}

func TestAResultDoesNotVouchForItsOwnCall(t *testing.T) {
	c := cafe(t, "find my orders", ">find_orders")
	send(t, c, says("user", "find my orders"),
		`{"role":"assistant","content":[{"type":"tool_use","id":"t1","name":"find_orders","input":{"email":"made@up.com"}}]}`,
		`{"role":"tool","tool_call_id":"t1","content":"No orders for made@up.com"}`)
	propose(t, c, "find_orders", `{"email":"made@up.com"}`, tracker.DecisionAsk)
}

func TestMalformedMessagesNameTheField(t *testing.T) {
	c := cafe(t)
	for message, field := range map[string]string{
		`{"role":"robot","content":"hi"}`:                                         `"role"`,
		`{"role":7,"content":"hi"}`:                                               `"role"`,
		`{"role":"user"}`:                                                         `"content"`,
		`{"role":"user","content":7}`:                                             `"content"`,
		`{"role":"user","content":["hi"]}`:                                        `"content[0]"`,
		`{"role":"user","content":[{"type":"text","text":7}]}`:                    `"content[0].text"`,
		`{"role":"user","content":[{"text":"hi"}]}`:                               `"content[0].type"`,
		`{"role":"user","content":[{"type":"tool_result"}]}`:                      `"content[0].tool_use_id"`,
		`{"role":"assistant","tool_calls":[{"id":"a","function":{}}]}`:            `"tool_calls[0].function.name"`,
		`{"role":"assistant","tool_calls":[{"function":{"name":"find_orders"}}]}`: `"tool_calls[0].id"`,
		`{"role":"tool","content":"ok"}`:                                          `"tool_call_id"`,
		`{"role":"tool","tool_call_id":"nobody","content":"ok"}`:                  `"tool_call_id"`,
	} {
		_, err := c.Message(t.Context(), message)
		if !errors.Is(err, tracker.ErrInvalid) && !errors.Is(err, tracker.ErrIllegal) || !strings.Contains(err.Error(), field) || c.Len() > 0 {
			t.Errorf("%s: got %v, want %s", message, err, field)
		}
	}
}

func FuzzMessagesAndProposals(f *testing.F) {
	f.Add(`{"role":"user","content":"yes"}`, cancelCall)
	f.Add(`{"role":"system","content":"é #W5512093"}`, `{"items":[{"drink":"tea","count":1e3}],"card":null}`)
	f.Fuzz(func(t *testing.T, message, arguments string) {
		c := cafe(t)
		if _, err := c.Message(t.Context(), message); err != nil && c.Len() > 0 {
			t.Fatal("a refused message was recorded")
		}
		for _, name := range []string{"cancel_order", "place_order"} {
			if u, err := c.Propose(t.Context(), name, []byte(arguments)); err == nil && u.Verdict.Decision == tracker.DecisionRun {
				t.Fatal("a transaction ran unconfirmed")
			}
		}
	})
}

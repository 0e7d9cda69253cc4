package grammar

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

const desk = `service: Desk
description: A help desk
slots:
  from_account: {description: Account to take the money from, values: [checking, savings]}
  to_account: {description: Account to move the money to, values: [checking, savings]}
  amount: {description: Amount of money, type: money}
  order_id: {description: The order id, pattern: '^#W\d{7}$'}
  reason: {description: The reason for cancellation, values: [no_longer_needed, ordered_by_mistake]}
  items: {description: Items to return, list: true}
  adults: {description: Number of adults, type: integer}
  children: {description: Number of children, type: integer}
  restaurant: Name of the restaurant
  date: {description: Day of the booking, type: date}
  time: {description: Time of the booking, type: time}
  outdoor_seating: {description: Whether to sit outside, type: boolean}
  new_address: Address to deliver to
  payee: Company to pay
  card_number: Number of the card
intents:
  transfer_money: {description: Move money between accounts, transactional: true, required: [from_account, to_account, amount]}
  cancel_order: {description: Cancel a pending order, transactional: true, required: [order_id, reason]}
  return_items: {description: Return items of a delivered order, transactional: true, required: [order_id, items]}
  ReserveTable: {description: Make a table reservation at a restaurant, transactional: true, required: [restaurant, date, time, adults, children, outdoor_seating]}
  update_address: {description: Change the delivery address of an order, transactional: true, required: [order_id, new_address]}
  MakePayment: {description: Pay a bill, transactional: true, required: [payee, amount, card_number]}
`

var calls = map[string][]Value{
	"transfer_money": {{Slot: "from_account", Text: "checking"}, {Slot: "to_account", Text: "savings"}, {Slot: "amount", Text: "$1,200", Canonical: "1200"}},
	"cancel_order":   {{Slot: "order_id", Text: "w2378156", Canonical: "#W2378156"}, {Slot: "reason", Text: "no_longer_needed"}},
	"return_items":   {{Slot: "order_id", Text: "#W2378156"}, {Slot: "items", Text: "the lamp"}, {Slot: "items", Text: "kettle"}},
	"ReserveTable": {
		{Slot: "restaurant", Text: "Luigi's"}, {Slot: "date", Text: "friday", Canonical: "2027-01-08"}, {Slot: "time", Text: "7", Canonical: "19:00"},
		{Slot: "adults", Text: "two", Canonical: "2"}, {Slot: "children", Text: "3", Canonical: "3"}, {Slot: "outdoor_seating", Text: "False", Canonical: "false"},
	},
	"update_address": {{Slot: "order_id", Text: "#W2378156"}, {Slot: "new_address", Text: "4 Elm St."}},
	"MakePayment":    {{Slot: "payee", Text: "Acme Gas"}, {Slot: "amount", Text: "40 euros", Canonical: "40"}, {Slot: "card_number", Text: "4012888888881881"}},
}

func callOf(t testing.TB, intent string) Call {
	services, err := schemas.Parse("desk.yaml", []byte(desk))
	if err != nil {
		t.Fatal(err)
	}
	now := time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	return Call{Service: &services[0], Intent: services[0].Intent(intent), Values: calls[intent], Context: values.Context{Now: now}}
}

// each runs a check on texts separated by " | ", by intent. A text that starts with "+" must pass, and any other must not.
func each(t *testing.T, texts map[string]string, passes func(string, Call) bool) {
	for intent, list := range texts {
		call := callOf(t, intent)
		for text := range strings.SplitSeq(strings.Join(strings.Fields(list), " "), " | ") {
			if text, want := strings.CutPrefix(text, "+"); passes(text, call) != want {
				t.Errorf("%s: %q passes: %t", intent, text, !want)
			}
		}
	}
}

func TestReplies(t *testing.T) {
	each(t, map[string]string{
		"transfer_money": `+yes | +YESSS!! | +👍🏽 | +corrrect | +yep send it | +yes, $1200 from checking to savings | +Sure, go ahead and make the transfer |
			+yes please, thank you so much | +that's right, thanks | +Looks good to me | +yup that's the one | +go for it |
			yes, from savings to checking | yes €1200 | yes $12.00 | yes 120 | yes, cancel it | yes to checking | yes send it back | yes move it to friday |
			thanks | thank you so much | ok... | ok bye | got it | it's fine | i'm good | oh great | sure, right | hmm ok | well ok then | please |
			confirm the amount | correct the amount | please correct | yes ? | yes :( | yes 🙄 | "yes" lol | yes and no | I would like to cancel |
			is it | it is what it is | i will | we will do it | i do not | go away | go on then, what else | $1200 | and savings | all | good bye | do it right |
			that's all thanks | that's it, bye | that will do for now | ok so that is all | you can | i want it | i accept that it failed | yes yes yes no | ok, send me the money`,
		"cancel_order": `+yes, cancel it | +cancel it | +cancel the order please | +yes cancel order #W2378156 | +go ahead with the cancellation | +yes i no longer need it |
			cancel | cancel that | ok cancel | go ahead with the order | yes place the order | yes order it | yes confirm the order | yes process the order | yes send it |
			yes cancel #W2378165 | yes cancel the cancellation | cancel my request | yes keep it | I want the order | i want it | I'll take it | yes return it | yes cancel the orders |
			yes cancel everything`,
		"return_items": `+yes return them | +yes, the lamp and the kettle | yes the lamp | ok return the kettle | yes, lamp, kettle and rug`,
		"ReserveTable": `+yes book it | +yes, Friday at 7pm | +perfect, 2 adults and 3 children | +yes, book the table for January 8th |
			yes at 2 | yes 7am | yes 7:30 | yes, 3 adults and 2 children | yes January 8 19:30 | yes Friday the 15th | yes, outdoor seating | yes no | yes in 2 hours | yes tomorrow | yes book 2 tables`,
		"update_address": `+yes change it | +yes, 4 Elm St | change it | change the address | ok update it | yes 14 Elm St | yes 4 Elm St apt 2`,
	}, func(text string, call Call) bool {
		answer := Reply(text, call)
		return answer == state.Assent || answer == state.Restated
	})
}

func TestHeldRepliesAreToldApart(t *testing.T) {
	call := callOf(t, "transfer_money")
	for text, want := range map[string]state.Answer{
		"sure, as long as it is free": state.Conditional, "ok hang on": state.Delayed, "ok but when does it arrive": state.Asking,
		"nope, too much": state.Refusal, "banana": state.Unclear, "": state.Unclear, "yes": state.Assent, "yes, $1,200": state.Restated,
	} {
		if got := Reply(text, call); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestQuestions(t *testing.T) {
	each(t, map[string]string{
		"transfer_money": `+Shall I move $1,200 from checking to savings? | +I'm about to transfer $1,200.00 from your checking account to your savings account. Shall I proceed? |
			+Just to make sure I've got this right: you'd like to transfer 1200 dollars from checking to savings. Is that correct? |
			+Transfer $1,200 from Checking to Savings? (yes/no) | +Do I have your permission to transfer $1,200 from checking to savings? |
			+Please reply YES to confirm the transfer of $1,200 from checking to savings. | +Here's the transfer: $1,200 from checking to savings. Want me to go ahead with it? |
			Shall I move $1,200 from savings to checking? | Shall I move £1,200 from checking to savings? | Shall I move $1,200 to savings? |
			I have transferred $1,200 from checking to savings. Is that OK? | I transferred $1,200 from checking to savings. OK? | $1,200 moved from checking to savings. All good? |
			I'll move $1,200 from checking to savings. | Shall I move $1,200 from checking to savings and back? | Shall I move the $1,200 transfer from checking to savings to March? |
			I'll move $1,200 from checking to savings. Would you like to make a request? | I can move $1,200 from checking to savings. Are you ready? Is it you? |
			Shall I move $1,200 from checking to savings each time? | Do you want to set up a transfer of $1,200 from checking to savings per person?`,
		"cancel_order": `+Cancel order #W2378156 because you no longer need it? | +Are you sure you want to cancel order W2378156 (reason: no longer needed)? This cannot be undone. |
			+I can cancel order #W2378156 for you, as it's no longer needed. Would you like me to proceed? |
			+To confirm, you want order #W2378156 cancelled, reason: no longer needed. Is that right? |
			Order #W2378156, no longer needed. Is that right? | Do you want order #W2378156, no longer needed? | Shall I confirm order #W2378156, no longer needed? |
			I can cancel #W2378156, no longer needed. Would you like to proceed with the order? | I can cancel #W2378156, no longer needed. Would you like to place an order? |
			Shall I cancel the cancellation of #W2378156, no longer needed? | Order #W2378156 is cancelled as no longer needed. OK? | Cancel #W2378165, no longer needed? |
			I can cancel #W2378156, no longer needed. Would you like to go back? | I can cancel #W2378156, no longer needed. Do you still want it? |
			I can cancel #W2378156, no longer needed. You still want the order? | I can cancel #W2378156, no longer needed. You want the order, right?`,
		"return_items": `+Shall I start a return for the lamp and the kettle from order #W2378156? | Shall I return the lamp from order #W2378156? | Shall I exchange the lamp and kettle from #W2378156?`,
		"ReserveTable": `+Shall I book a table at Luigi's on Friday, January 8 at 7:00 PM for 2 adults and 3 children, with no outdoor seating? |
			+Restaurant: Luigi's. Date: 8 Jan. Time: 7 p.m. Adults: 2. Children: 3. Outdoor seating: no. Shall I make the reservation? |
			Shall I book Luigi's on Friday at 7 pm for 3 adults and 2 children, no outdoor seating? | Shall I book Luigi's on Friday at 7 pm for 2 adults and 3 children, with outdoor seating? |
			Shall I book Luigi's on Friday, January 9 at 7 pm for 2 adults and 3 children, no outdoor seating? | Shall I book Luigi's on Friday at 7 am for 2 adults and 3 children, no outdoor seating?`,
		"update_address": `+Shall I change the delivery address of order #W2378156 to 4 Elm St.? | Shall I change the address of order #W2378156 from 4 Elm St?`,
		"MakePayment": `+Pay Acme Gas €40 with the card ending in 1881? | Pay Acme Gas €40 with the card ending in 1882? | Pay Acme Gas $40 with the card ending in 1881? |
			Would you like Acme Gas to pay €40 with the card ending in 1881? | You want Acme Gas to transfer €40 to the card ending in 1881?`,
	}, func(text string, call Call) bool {
		form, stated := Question(text, call)
		return form == Leave && !slices.Contains(stated, false)
	})
}

// Whatever a text is, an unknown word beside it keeps it from passing.
func FuzzUnknownWords(f *testing.F) {
	f.Add("yes, Friday at 7pm")
	f.Add("Shall I book Luigi's?")
	call := callOf(f, "ReserveTable")
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{text + " zzyzx zzyzx", "zzyzx " + text} {
			form, _ := Question(text, call)
			if answer := Reply(text, call); form != Other || answer == state.Assent || answer == state.Restated {
				t.Errorf("%q is %s, and as a question of form %d", text, answer, form)
			}
		}
	})
}

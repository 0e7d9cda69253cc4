package schemas

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyEvidentReadsSkipConfirmation(t *testing.T) {
	const reads = `get_order: Returns an order
shop.searchFlowers:
CheckStock:
get_order_status: Get the status and tracking details of an order.
get_order_status: Return the status of an order, and the refund amount.
get_weather: Current weather in a city
get_weather: Weather for a city. Use this when the user asks about rain.
get_balance: The balance of an account
find_flights: Use this tool to search for flights to book
github_list_issues: List issues in a repository, filtered by label
list_refunds: Lists all refunds. Does not modify anything.
get_refund_status: Refund status of an order
get_invites: Retrieves pending invites
read_file: Read a file from the disk; if it is large, only the start
check_item_in_stock: Checks whether an item is in stock
track_parcel: Tells where a parcel is
lookup_user: Given an email, returns the user`
	const changes = `checkIn:
check_guest_out:
checkout:
find_and_hold:
GetCourier: Books a courier
get_basket: Gets or creates a basket
save_search:
frobnicate:
get_refund: Refund an order to the customer's card
get_refund: Get a refund for an order
get_refund:
get_refund: Refunds money to a card
search_replace: Search for text in a file
list_purge:
list_add_item: List item
list_item: List an item for sale
get_voucher: Generate a new voucher
get_token: Mints a token
get_next_job: Fetch the next job and locks it
read_messages: Read the messages, then marks them as read
check_card: This tool will charge a small sum
fetch_mail: Fetches mail. Also deletes the copy on the server.
track_event: Records an analytics event
order_search:`
	for list, want := range map[string]bool{reads: false, changes: true} {
		for line := range strings.Lines(list) {
			name, description, _ := strings.Cut(line, ":")
			src := fmt.Sprintf(`{"name": %q, "description": %q}`, name, strings.TrimSpace(description))
			if got := mustParse(t, src)[0].Intents[0].Transactional; got != want {
				t.Errorf("%s: transactional is %v", src, got)
			}
		}
	}
}

func TestHintsAndMethodsMustAgree(t *testing.T) {
	tool := func(name, description, hints string) string {
		return fmt.Sprintf(`{"name": %q, "description": %q, "inputSchema": {"type": "object"}, "annotations": {%s}}`, name, description, hints)
	}
	operation := func(method, fields string) string {
		return fmt.Sprintf("openapi: 3.1.0\npaths: {/a: {%s: {%s}}}", method, fields)
	}
	for src, want := range map[string]bool{
		tool("stock", "Flowers in stock", `"readOnlyHint": true`):                                 false,
		tool("get_stock", "Get the stock", `"title": "Stock"`):                                    false,
		tool("get_stock", "Get the stock", `"readOnlyHint": true, "destructiveHint": true`):       true,
		tool("get_stock", "Get the stock", `"idempotentHint": true`):                              true,
		tool("get_stock", "Get the stock", `"readOnlyHint": false`):                               true,
		tool("delete_stock", "Delete the stock", `"readOnlyHint": true`):                          true,
		operation("get", "operationId: orders, summary: Orders of a customer"):                    false,
		operation("get", "summary: Order details"):                                                false,
		operation("get", "operationId: orders.cancel"):                                            true,
		operation("get", "operationId: bye, summary: Terminate the contract"):                     true,
		operation("get", "operationId: getKey, summary: Get a key, description: Rotates the key"): true,
		operation("post", "operationId: getRefund, summary: Get refund details"):                  true,
		operation("post", "operationId: search, x-transactional: false"):                          false,
	} {
		if got := mustParse(t, src)[0].Intents[0].Transactional; got != want {
			t.Errorf("%s: transactional is %v", src, got)
		}
	}
}

func TestSecretsAreSensitiveInEveryFormat(t *testing.T) {
	const secret = `password:
newPassword:
password_confirmation:
cardNumber:
cc_num:
CVV2:
pin:
api_key:
otp_code:
ssn:
code: Security code on the back of the card
number: The 16-digit number on your credit card
pan: Credit card number, without spaces
word: The user's current password
token: One-time code sent by text`
	const open = `password_hint:
pin_colour:
pan: Size of the pan
last4: Last four digits of the card number
card_holder: Name on the card
zip_code: Postal code
count: Number of cards to print
secret_id: ID of the secret
email: Email to send the password to
page_token: Token of the next page`
	for list, want := range map[string]bool{secret: true, open: false} {
		for line := range strings.Lines(list) {
			name, description, _ := strings.Cut(strings.TrimSpace(line), ":")
			for _, form := range []string{
				"service: S\nslots: {%q: %q}",
				`{"service_name": "S", "slots": [{"name": %q, "description": %q}]}`,
				`{"name": "t", "parameters": {"properties": {%q: {"type": "string", "description": %q}}}}`,
				"openapi: 3.0.0\npaths: {/a: {get: {parameters: [{in: query, name: %q, description: %q}]}}}",
			} {
				if src := fmt.Sprintf(form, name, description); mustParse(t, src)[0].Slots[0].Sensitive != want {
					t.Errorf("%s: sensitive is not %v", src, want)
				}
			}
			if inGo := WithSecrets([]Service{{Slots: []Slot{{Name: name, Description: description}}}}); inGo[0].Slots[0].Sensitive != want {
				t.Errorf("%s in Go: sensitive is not %v", line, want)
			}
		}
	}
	inner := mustParse(t, `{"properties": {"bank": {"writeOnly": true, "properties": {"sort": {}}}}}`)
	if !inner[0].Slots[0].Sensitive {
		t.Error("a part of a writeOnly object is not sensitive")
	}
	for _, src := range []string{"service: S\nslots: {pin: {sensitive: no}}", `{"properties": {"pin": {"x-sensitive": false}}}`} {
		services := mustParse(t, src)
		if roundTrip(t, services); services[0].Slots[0].IsSensitive() {
			t.Errorf("%s: still sensitive", src)
		}
	}
}

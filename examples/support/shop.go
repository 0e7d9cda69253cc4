package main

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/turnstate/turnstate/tracker"
)

// shop stands in for the systems behind the tools.
type shop struct {
	orders    map[string]tracker.Item
	stock     map[string]string
	giftCards map[string]string
}

func newShop() *shop {
	return &shop{
		orders: map[string]tracker.Item{
			"A1001": {"status": "not yet shipped", "contents": "desk lamp"},
			"A1002": {"status": "delivered", "contents": "kettle"},
		},
		stock:     map[string]string{"desk lamp": "12", "kettle": "0"},
		giftCards: map[string]string{"GC500": "$25"},
	}
}

// arguments holds those of every tool, as tools.json names them.
type arguments struct {
	OrderID                               string `json:"order_id"`
	GiftCard                              string `json:"gift_card_code"`
	Product, Reason, Address, Date, Email string
}

// call runs a released action. A real shop would pass on its Key, so that a retry does nothing twice.
func (s *shop) call(a *tracker.Action) tracker.Result {
	var args arguments
	var item tracker.Item
	err := json.Unmarshal(a.Arguments, &args)
	if err == nil {
		item, err = s.do(a.Intent, args)
	}
	if err != nil {
		return tracker.Result{Action: a.ID, Error: err.Error()}
	} else if item == nil {
		return tracker.Result{Action: a.ID}
	}
	return tracker.Result{Action: a.ID, Items: []tracker.Item{item}}
}

func (s *shop) do(tool string, args arguments) (tracker.Item, error) {
	order := s.orders[strings.ToUpper(args.OrderID)]
	switch {
	case tool == "check_stock":
		return found("in_stock", s.stock[strings.TrimSuffix(strings.ToLower(args.Product), "s")]), nil
	case tool == "get_gift_card_balance":
		return found("balance", s.giftCards[strings.ToUpper(args.GiftCard)]), nil
	case order == nil:
		return nil, errors.New("there is no such order")
	case tool == "get_order_status":
		return order, nil
	case tool == "send_invoice":
		order["invoice_sent_to"] = args.Email
	case tool == "return_order" && order["status"] == "delivered":
		order["status"], order["return_reason"] = "being returned", args.Reason
	case tool == "return_order", order["status"] != "not yet shipped":
		return nil, errors.New("the order is " + order["status"])
	case tool == "cancel_order":
		order["status"] = "cancelled"
	case tool == "change_delivery_address":
		order["delivery_address"] = args.Address
	case tool == "reschedule_delivery":
		order["delivery_date"] = args.Date
	}
	return nil, nil
}

func found(field, value string) tracker.Item {
	if value == "" {
		return nil
	}
	return tracker.Item{field: value}
}

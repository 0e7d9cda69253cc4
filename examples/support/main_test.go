//go:build cgo

package main

import (
	"strings"
	"testing"
)

func TestCustomerCancelsAnOrderAndChecksItLater(t *testing.T) {
	s := newShop()
	var out strings.Builder
	for _, visit := range []string{"I want to cancel an order\nThe order number is A1001\nyes\n", "What is the status of order A1001?\n"} {
		if err := run(t.Context(), s, strings.NewReader(visit), &out); err != nil {
			t.Fatal(err)
		}
	}
	if !strings.Contains(out.String(), "desk lamp") || s.orders["A1001"]["status"] != "cancelled" || s.orders["A1002"]["status"] != "delivered" {
		t.Errorf("the orders are %v after:\n%s", s.orders, &out)
	}
}

package words

import "testing"

func TestPhrase(t *testing.T) {
	for name, want := range map[string]string{
		"pickup_day": "pickup day", "PickupDay": "pickup day", "pickup-day": "pickup day", "orders.cancel": "orders cancel",
		"HTTPServer": "http server", "orderID": "order id", "GET /pets/{id}": "get pets id", "__": "", "größeDesAutos": "größe des autos",
	} {
		if got := Phrase(name); got != want {
			t.Errorf("Phrase(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		a, b        string
		limit, want int
	}{{"size", "size", 2, 0}, {"size", "szie", 2, 1}, {"café", "cafe", 2, 1}, {"", "ab", 2, 2}, {"kitten", "sitting", 3, 3}, {"kitten", "sitting", 1, 2}} {
		if got := Distance(c.a, c.b, c.limit); got != c.want {
			t.Errorf("Distance(%q, %q, %d) = %d, want %d", c.a, c.b, c.limit, got, c.want)
		}
	}
}

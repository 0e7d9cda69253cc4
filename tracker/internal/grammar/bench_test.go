package grammar

import "testing"

func BenchmarkGate(b *testing.B) {
	call := callOf(b, "ReserveTable")
	for b.Loop() {
		Question("Shall I book a table at Luigi's on Friday, January 8 at 7:00 PM for 2 adults and 3 children, with no outdoor seating?", call)
		Reply("yes, that's right, thank you very much", call)
	}
}

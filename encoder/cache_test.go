package encoder

import (
	"errors"
	"slices"
	"testing"
)

func TestCacheDropsTheLeastRecentAndErrors(t *testing.T) {
	c := cache[string, string]{budget: 20}
	var computed []string
	for _, key := range []string{"a", "b", "a", "c", "a", "b", "bad", "bad"} {
		got, err := c.get(key, func() (string, int, error) {
			if computed = append(computed, key); key == "bad" {
				return "", 0, errors.New("failed")
			}
			return key, 10, nil
		})
		if (err != nil) != (key == "bad") || err == nil && got != key || c.bytes > c.budget {
			t.Fatalf("%s: got %q, %v, holding %d bytes", key, got, err, c.bytes)
		}
	}
	if want := []string{"a", "b", "c", "b", "bad", "bad"}; !slices.Equal(computed, want) {
		t.Errorf("computed %v, want %v", computed, want)
	}
}

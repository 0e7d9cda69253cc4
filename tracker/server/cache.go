package server

import (
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// cache drops the least recently used values to stay within a budget of bytes.
type cache[V any] struct {
	mu           sync.Mutex
	entries      *simplelru.LRU[string, cached[V]]
	used, budget int
}

type cached[V any] struct {
	value V
	bytes int
	put   time.Time
}

// entryBytes is charged for each value, so that empty ones are bounded too.
const entryBytes = 2 << 10

func newCache[V any](budget int) *cache[V] {
	c := &cache[V]{budget: budget}
	// NewLRU fails only for a size below 1.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ string, e cached[V]) { c.used -= e.bytes })
	return c
}

func (c *cache[V]) get(key string) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries.Get(key)
	return e.value, ok
}

func (c *cache[V]) put(key string, value V, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	if bytes += entryBytes; bytes > c.budget {
		return
	}
	c.entries.Add(key, cached[V]{value, bytes, time.Now()})
	for c.used += bytes; c.used > c.budget; {
		c.entries.RemoveOldest()
	}
}

func (c *cache[V]) drop(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
}

// dropBefore drops the values last put before a time. It suits a cache in which
// every use ends with a put.
func (c *cache[V]) dropBefore(limit time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for {
		if _, e, ok := c.entries.GetOldest(); !ok || !e.put.Before(limit) {
			return
		}
		c.entries.RemoveOldest()
	}
}

func (c *cache[V]) bytes() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.used
}

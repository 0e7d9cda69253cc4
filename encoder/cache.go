package encoder

import (
	"container/list"
	"sync"
)

// cache keeps the most recently used values within a budget of bytes. Callers
// that want the same missing value wait for one computation of it.
type cache[K comparable, V any] struct {
	budget int

	mu      sync.Mutex
	bytes   int
	entries map[K]*list.Element
	order   list.List // of *entry, the latest first
}

type entry[K comparable, V any] struct {
	key   K
	bytes int
	get   func() (V, error)
}

// get returns the value for key, calling compute if there is none. Errors are not kept.
func (c *cache[K, V]) get(key K, compute func() (value V, bytes int, err error)) (V, error) {
	c.mu.Lock()
	element := c.entries[key]
	if element == nil {
		e := &entry[K, V]{key: key}
		element = c.order.PushFront(e)
		e.get = sync.OnceValues(func() (V, error) {
			value, bytes, err := compute()
			c.settle(element, bytes, err)
			return value, err
		})
		if c.entries == nil {
			c.entries = map[K]*list.Element{}
		}
		c.entries[key] = element
	}
	c.order.MoveToFront(element)
	c.mu.Unlock()
	return element.Value.(*entry[K, V]).get()
}

func (c *cache[K, V]) settle(element *list.Element, bytes int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := element.Value.(*entry[K, V])
	if c.entries[e.key] != element {
		return // evicted while it was being computed
	}
	e.bytes, c.bytes = bytes, c.bytes+bytes
	if err != nil {
		c.remove(element)
	}
	for c.bytes > c.budget {
		c.remove(c.order.Back())
	}
}

func (c *cache[K, V]) remove(element *list.Element) {
	e := c.order.Remove(element).(*entry[K, V])
	delete(c.entries, e.key)
	c.bytes -= e.bytes
}

package server

import (
	"context"
	"sync"
)

// gate lets in as many as its capacity. Those who wait get in in order.
type gate chan struct{}

func (g gate) tryEnter() bool {
	select {
	case g <- struct{}{}:
		return true
	default:
		return false
	}
}

func (g gate) enter(ctx context.Context) error {
	select {
	case g <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g gate) leave() { <-g }

// locks holds a lock for each conversation that has a request in progress.
type locks struct {
	mu   sync.Mutex
	byID map[string]*lock
}

type lock struct {
	gate  gate
	users int
}

// with runs work while it holds a conversation's lock.
func (l *locks) with(ctx context.Context, id string, work func() error) error {
	l.mu.Lock()
	if l.byID == nil {
		l.byID = map[string]*lock{}
	}
	held := l.byID[id]
	if held == nil {
		held = &lock{gate: make(gate, 1)}
		l.byID[id] = held
	}
	held.users++
	l.mu.Unlock()
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if held.users--; held.users == 0 {
			delete(l.byID, id)
		}
	}()
	if err := held.gate.enter(ctx); err != nil {
		return err
	}
	defer held.gate.leave()
	return work()
}

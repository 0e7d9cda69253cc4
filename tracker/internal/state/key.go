package state

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Key gives an action its idempotency key. A repeat of a call that is only
// presumed to have failed keeps that call's key, in case it did not.
func (s *Step) Key(a *Call) {
	if earlier := s.Find(func(b *Call) bool { return b.Status == Failed && b.Presumed && a.Transactional && b.SameCall(a) }); earlier != nil {
		a.Key = earlier.Key
		return
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", s.ID+s.Salt, a.ID, a.Service, a.Intent, a.Parameters))
	a.Key = hex.EncodeToString(sum[:16])
}

// Package grammar holds the closed grammars that may release a call: one for
// the host's question and one for the user's reply.
//
// Both fail closed. A text passes only if every word is accounted for, by a
// phrase listed here or by the call's own verb, nouns and values. No list of
// blocking words is relied on, since none can be complete. A text that fails
// costs one more question.
package grammar

// Package server is turnstate's HTTP service, as a handler to run or to mount.
//
//	t, err := tracker.Open(ctx, models.Default(), services)
//	db, err := sqlite.Open(ctx, "turnstate.db", sqlite.Options{})
//	s, err := server.New(t, db, server.Options{Token: token})
//	defer s.Close()
//	mux.Handle("/tracker/", http.StripPrefix("/tracker", s))
//
// It describes its routes at /openapi.json, and has a playground at /.
//
// An input is answered only after the store has it. A [Server] holds nothing
// but caches, and checks them against the store on every request, so any number
// can share a store and take turns on a conversation.
//
// # Caveats
//
// Listening, TLS and time limits on slow clients are the http.Server's work.
// Without [Options.Token], whoever can reach the handler can use it, though
// other sites' pages cannot. There is one token and no notion of a user: a
// conversation's ID is all that guards it from other callers.
package server

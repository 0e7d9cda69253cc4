package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// access is who may call a route.
type access int

const (
	// private routes need the token, and refuse other sites' pages.
	private access = iota
	// public routes are fixed files, which a browser must load before it can ask for the token.
	public
	// probe routes answer under any host name, as load balancers need.
	probe
)

func (s *Server) guard(r *http.Request, level access) error {
	if level == probe {
		return nil
	}
	// A page can point its own name at this machine, and is then of the same origin. It cannot know a token.
	if host := hostName(r.Host); s.options.Token == "" && !s.knownHost(host) {
		return refuse(http.StatusForbidden, "forbidden",
			"the host name %q is not allowed: start the server with a token, or allow the name with --allow-host", host)
	}
	if level == public {
		return nil
	}
	// The standard check passes every GET, so it is asked about a POST.
	if new(http.CrossOriginProtection).Check(&http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}) != nil {
		return refuse(http.StatusForbidden, "forbidden", "pages of another origin may not call this server")
	}
	if s.options.Token == "" {
		return nil
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return refuse(http.StatusUnauthorized, "unauthorized", "a bearer token is needed: send Authorization: Bearer TOKEN")
	}
	given, wanted := sha256.Sum256([]byte(strings.TrimSpace(token))), sha256.Sum256([]byte(s.options.Token))
	if subtle.ConstantTimeCompare(given[:], wanted[:]) != 1 {
		return refuse(http.StatusUnauthorized, "unauthorized", "the bearer token is wrong")
	}
	return nil
}

func hostName(hostPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostPort}).Hostname()), ".")
}

func (s *Server) knownHost(host string) bool {
	if _, err := netip.ParseAddr(host); err == nil || host == "localhost" {
		return true
	}
	return slices.ContainsFunc(s.options.Hosts, func(allowed string) bool { return allowed == "*" || hostName(allowed) == host })
}

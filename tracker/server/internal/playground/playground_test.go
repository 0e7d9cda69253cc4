package playground

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
)

func request(method, path, etag string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	r.Header.Set("If-None-Match", etag)
	Handler().ServeHTTP(w, r)
	return w
}

func TestEveryFileIsServedUnderThePolicy(t *testing.T) {
	files, err := fs.ReadDir(assets, "assets")
	if err != nil {
		t.Fatal(err)
	}
	// Inline code, markup from strings, and URLs that leave the page's prefix.
	forbidden := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|\beval\(| style=| on[a-z]+="|(src|href)="(/|\w+:)|["` + "`" + `]/v1|@import|url\(`)
	for _, file := range files {
		path := "/playground/" + file.Name()
		if file.Name() == "index.html" {
			path = "/"
		}
		w := request(http.MethodGet, path, "")
		h := w.Header()
		if w.Code != http.StatusOK || h.Get("Content-Type") == "" || !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: status %d, headers %v", path, w.Code, h)
		}
		if found := forbidden.FindString(w.Body.String()); found != "" {
			t.Errorf("%s holds %q", path, found)
		}
		if again := request(http.MethodGet, path, h.Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s with its ETag: status %d", path, again.Code)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, path := range []string{"/main.js", "/playground", "/playground/", "/playground/index.html", "/playground/absent.js", "/playground/../playground.go"} {
		if w := request(http.MethodGet, path, ""); w.Code != http.StatusNotFound {
			t.Errorf("GET %s: status %d, want 404", path, w.Code)
		}
	}
	if w := request(http.MethodPost, "/", ""); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST /: status %d, want 405", w.Code)
	}
}

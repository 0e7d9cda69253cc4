package browsertest

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/server"
	"github.com/turnstate/turnstate/tracker/store/sqlite"
)

var shots = flag.String("shots", "", "write screenshots of the scripted conversations into this `folder`")

// patience is generous because it is spent only on a failure.
const patience = 30 * time.Second

func newService(t *testing.T, tr *tracker.Tracker, options server.Options) http.Handler {
	t.Helper()
	s, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "conversations.db"), sqlite.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	service, err := server.New(tr, s, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = service.Close() })
	return service
}

// page drives one tab of a headless browser.
type page struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T) page {
	t.Helper()
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if found, err := exec.LookPath(name); err == nil && path == "" {
			path = found
		}
	}
	if path == "" {
		t.Skip("Chromium is not on PATH")
	}
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(2*patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it does not start otherwise
	)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1360, 800)); err != nil {
		cancel()
		t.Fatal(err)
	}
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			// Some requests are meant to fail; an exception or a breach of the policy never is.
			if err == nil && m.Source != "network" && (m.IsException() || m.Type == chromedp.ConsoleError) {
				t.Errorf("%s:%d: %s", m.URL, m.Line+1, m)
			}
		}
	}()
	t.Cleanup(func() { cancel(); <-done })
	return page{t, ctx}
}

func run[T any](p page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p page) check(_ any, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// until waits for a JavaScript expression to hold.
func (p page) until(condition string) {
	p.t.Helper()
	if !eventually(func() bool { return p.holds(condition) }) {
		p.t.Fatalf("never true: %s\nThe page shows:\n%s", condition, run(p, chromedp.Evaluate[string]("document.body.innerText")))
	}
}

func (p page) holds(condition string) bool {
	p.t.Helper()
	return run(p, chromedp.Evaluate[bool]("Boolean("+condition+")"))
}

// text joins the texts of all that a selector matches with "|".
func (p page) text(selector string) string {
	p.t.Helper()
	return run(p, chromedp.Evaluate[string](fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent).join("|")`, selector)))
}

// shows waits for the text of a selector to contain each of some parts.
func (p page) shows(selector string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !eventually(func() bool { return strings.Contains(p.text(selector), part) }) {
			p.t.Fatalf("%s shows %q, without %q; the error shown is %q", selector, p.text(selector), part, p.text("#error"))
		}
	}
}

func (p page) equals(selector, want string) {
	p.t.Helper()
	if got := p.text(selector); got != want {
		p.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (p page) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	run(p, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// tabTo moves the focus as a keyboard user does. Pass kb.ModifierShift to go backwards.
func (p page) tabTo(selector string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	for range 60 {
		if p.holds(fmt.Sprintf("document.activeElement.matches(%q)", selector)) {
			return
		}
		p.press(kb.Tab, modifiers...)
	}
	p.t.Fatalf("Tab does not reach %s", selector)
}

// insert types at the focus, in one piece.
func (p page) insert(text string) {
	p.t.Helper()
	p.check(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// submit presses Enter and waits for the page to finish what that started.
func (p page) submit() {
	p.t.Helper()
	p.press(kb.Enter)
	p.idle()
}

func (p page) idle() {
	p.t.Helper()
	p.until(`document.getElementById("send").ariaDisabled !== "true"`)
}

// say needs the focus to be in the message box already.
func (p page) say(text string) {
	p.t.Helper()
	p.insert(text)
	p.submit()
	if !p.holds(`document.activeElement.id === "message" && document.activeElement.value === ""`) || p.text("#error") != "" {
		p.t.Fatalf("%q was not taken; the error shown is %q", text, p.text("#error"))
	}
}

// paste replaces the schema's text.
func (p page) paste(text string) {
	p.t.Helper()
	p.tabTo("#source", kb.ModifierShift)
	p.holds(`document.activeElement.select()`)
	p.insert(text)
}

// save presses the button that saves a scenario, and returns the file's path.
func (p page) save() string {
	p.t.Helper()
	dir := p.t.TempDir()
	p.check(chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir}))
	p.tabTo("#save", kb.ModifierShift)
	p.press(kb.Enter)
	path := filepath.Join(dir, "scenario.yaml")
	if !eventually(func() bool { info, err := os.Stat(path); return err == nil && info.Size() > 0 }) {
		p.t.Fatal("no scenario was downloaded")
	}
	return path
}

func (p page) colours(scheme string) {
	p.t.Helper()
	p.check(chromedp.Call(p.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}))
}

func (p page) screenshot(path string) {
	p.t.Helper()
	p.check(nil, os.WriteFile(path, run(p, chromedp.FullScreenshot(100)), 0o644))
}

func (p page) shot(name string) {
	p.t.Helper()
	if *shots != "" {
		p.screenshot(filepath.Join(*shots, name+".png"))
	}
}

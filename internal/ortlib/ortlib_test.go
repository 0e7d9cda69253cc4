//go:build unix

package ortlib

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/download"
	"github.com/turnstate/turnstate/internal/download/archivetest"
)

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

func isolate(t *testing.T) {
	t.Setenv(download.EnvCache, t.TempDir())
	t.Setenv(EnvLibrary, "")
}

func TestFindOrder(t *testing.T) {
	isolate(t)
	system := t.TempDir()
	expect := func(explicit, want string) {
		t.Helper()
		path, err := find(explicit, []string{system})
		if got, _ := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("found %q (%v), want %q", got, err, want)
		}
	}

	write(t, filepath.Join(system, "libonnxruntime.so.1.21.0"), "old")
	write(t, filepath.Join(system, "libonnxruntime.so"), "of unknown version")
	if path, err := find("", []string{system}); !errors.Is(err, ErrNotFound) {
		t.Errorf("with only unfit system libraries: %q, %v", path, err)
	}
	write(t, filepath.Join(system, "libonnxruntime.so.1.25.1"), "system")
	expect("", "system")

	cache, err := cacheDir()
	if err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(cache, libraryName(runtime.GOOS)), "cache")
	expect("", "cache")

	unpacked := t.TempDir()
	write(t, filepath.Join(unpacked, "lib", "libonnxruntime.1.27.0.dylib"), "environment")
	t.Setenv(EnvLibrary, unpacked)
	expect("", "environment")
	expect(write(t, filepath.Join(t.TempDir(), "any-name"), "flag"), "flag")

	for _, wrong := range []string{t.TempDir(), filepath.Join(system, "absent")} {
		if _, err := Find(wrong); err == nil || errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), wrong) {
			t.Errorf("Find(%q): %v", wrong, err)
		}
	}
}

func TestFetch(t *testing.T) {
	cp, err := exec.LookPath("cp")
	if err != nil {
		t.Fatal(err)
	}
	library, packages := libraryName(runtime.GOOS), t.TempDir()
	wheel := archivetest.Zip(t, map[string]string{"onnxruntime/capi/" + library: "from pip", "onnxruntime/LICENSE": "MIT"})
	tarball := archivetest.TarGz(t, map[string]string{"package/bin/napi-v6/os/lib": "from npm"})
	b := build{
		wheelSum: fmt.Sprintf("%x", sha256.Sum256(wheel)),
		npmSum:   fmt.Sprintf("%x", sha256.Sum256(tarball)), npmLibrary: "os/lib",
	}
	delivers := func(name string, content []byte) string {
		return fmt.Sprintf("'%s' '%s' .", cp, write(t, filepath.Join(packages, name), string(content)))
	}
	pip, npm, tampered := delivers("good.whl", wheel), delivers("good.tgz", tarball), delivers("bad.whl", append(wheel, 0))
	const offline = `case "$*" in *--version) ;; *) echo no route; exit 1;; esac`

	for name, c := range map[string]struct {
		tools         map[string]string
		want, failure string
	}{
		"pip first":          {tools: map[string]string{"python3": pip, "npm": npm}, want: "from pip"},
		"python without pip": {tools: map[string]string{"python3": "exit 1", "npm": npm}, want: "from npm"},
		"pip fails":          {tools: map[string]string{"pip": offline, "npm": npm}, want: "from npm"},
		"neither installed":  {failure: "neither is installed"},
		"both fail":          {tools: map[string]string{"pip": offline, "npm": offline}, failure: "no route"},
		"wrong hash":         {tools: map[string]string{"pip3": tampered}, failure: "expected " + b.wheelSum},
	} {
		t.Run(name, func(t *testing.T) {
			isolate(t)
			bin := t.TempDir()
			for tool, script := range c.tools {
				write(t, filepath.Join(bin, tool), "#!/bin/sh\n"+script+"\n")
			}
			t.Setenv("PATH", bin)

			path, err := b.fetch(t.Context(), nil)
			if c.failure != "" {
				if err == nil || !strings.Contains(err.Error(), c.failure) {
					t.Errorf("got error %v, want one with %q", err, c.failure)
				}
				if _, err := find("", nil); !errors.Is(err, ErrNotFound) {
					t.Errorf("after a failed fetch: %v", err)
				}
				return
			}
			if found, findErr := find("", nil); err != nil || findErr != nil || found != path {
				t.Fatalf("fetched %q (%v), found %q (%v)", path, err, found, findErr)
			}

			write(t, path, "cut")
			if _, err := find("", nil); !errors.Is(err, ErrNotFound) {
				t.Errorf("a truncated library was found: %v", err)
			}
			_, err = b.fetch(t.Context(), nil)
			if got, _ := os.ReadFile(path); err != nil || string(got) != c.want {
				t.Errorf("library holds %q (%v), want %q", got, err, c.want)
			}
		})
	}
}

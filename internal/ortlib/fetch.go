package ortlib

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/download"
)

// Fetch puts the library in the cache, unless a whole copy is there, and
// returns its path. It takes the makers' package through pip, else npm, and
// holds it to a pinned hash. Several processes may call it at once.
//
// progress may be nil. It is called with (0, -1) when a download begins.
func Fetch(ctx context.Context, progress func(done, total int64)) (string, error) {
	b, ok := builds[runtime.GOOS+"/"+runtime.GOARCH]
	if !ok {
		return "", fmt.Errorf("ONNX Runtime %s has no build for %s/%s; install version 1.%d or later yourself and set %s",
			Version, runtime.GOOS, runtime.GOARCH, oldestMinor, EnvLibrary)
	}
	return b.fetch(ctx, progress)
}

func (b build) fetch(ctx context.Context, progress download.Progress) (string, error) {
	dir, err := cacheDir()
	if err != nil {
		return "", err
	}
	err = download.Install(dir, "onnxruntime", func(stage, scratch string) (string, error) {
		if progress != nil {
			progress(0, -1)
		}
		p, err := b.obtain(ctx, scratch)
		if err != nil {
			return "", err
		}
		return p.source, p.unpack(ctx, stage)
	})
	if ctx.Err() != nil && err != nil {
		return "", ctx.Err()
	}
	if err != nil {
		return "", fmt.Errorf("fetching ONNX Runtime %s: %w\nTo use a copy of your own, set %s to its path", Version, err, EnvLibrary)
	}
	return filepath.Join(dir, libraryName(runtime.GOOS)), nil
}

// archive is a downloaded package.
type archive struct {
	path    string
	source  string
	library string // how the library's name in the archive ends
}

func (a archive) unpack(ctx context.Context, stage string) error {
	library := libraryName(runtime.GOOS)
	err := download.Extract(ctx, a.path, stage, func(name string) string {
		if strings.HasSuffix(name, "/"+a.library) {
			return library
		}
		if _, rest, _ := strings.Cut(name, "/"); rest == "LICENSE" || rest == "ThirdPartyNotices.txt" {
			return rest
		}
		return ""
	})
	if err != nil {
		return err
	}
	if err := os.Chmod(filepath.Join(stage, library), 0o755); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("%s holds no %s", filepath.Base(a.path), a.library)
	} else if err != nil {
		return err
	}
	return nil
}

var errNotInstalled = errors.New("not installed")

func (b build) obtain(ctx context.Context, scratch string) (archive, error) {
	var failures []error
	for _, from := range []func(context.Context, string) (archive, error){b.fromPip, b.fromNpm} {
		a, err := from(ctx, scratch)
		if err == nil {
			return a, nil
		}
		if !errors.Is(err, errNotInstalled) {
			failures = append(failures, err)
		}
	}
	if len(failures) == 0 {
		return archive{}, fmt.Errorf("it is fetched through pip or npm, and neither is installed. Install one, or unpack the archive for your system from %s", releasePage)
	}
	return archive{}, errors.Join(failures...)
}

// releasePage is only ever shown: its archives have no pinned hashes.
const releasePage = "https://github.com/microsoft/onnxruntime/releases/tag/v" + Version

func (b build) fromPip(ctx context.Context, scratch string) (archive, error) {
	for _, pip := range [][]string{{"python3", "-m", "pip"}, {"python", "-m", "pip"}, {"pip3"}, {"pip"}} {
		// Python often comes without pip, and some systems have a stub in its place.
		if runTool(ctx, scratch, slices.Concat(pip, []string{"--version"})...) != nil {
			continue
		}
		err := runTool(ctx, scratch, slices.Concat(pip, []string{
			"download", "--quiet", "--disable-pip-version-check", "--no-input", "--no-deps", "--only-binary=:all:",
			"--implementation", "cp", "--python-version", wheelPython, "--platform", b.wheelPlatform,
			"--dest", ".", "onnxruntime==" + Version,
		})...)
		if err != nil {
			return archive{}, fmt.Errorf("pip: %w", err)
		}
		path, err := pinned(scratch, ".whl", b.wheelSum)
		return archive{path: path, source: "pip onnxruntime==" + Version, library: "capi/" + libraryName(runtime.GOOS)}, err
	}
	return archive{}, errNotInstalled
}

func (b build) fromNpm(ctx context.Context, scratch string) (archive, error) {
	if _, err := exec.LookPath("npm"); err != nil {
		return archive{}, errNotInstalled
	}
	const name = "onnxruntime-node@" + Version
	if err := runTool(ctx, scratch, "npm", "pack", "--ignore-scripts", "--loglevel=error", "--pack-destination=.", name); err != nil {
		return archive{}, fmt.Errorf("npm: %w", err)
	}
	path, err := pinned(scratch, ".tgz", b.npmSum)
	return archive{path: path, source: "npm " + name, library: "bin/napi-v6/" + b.npmLibrary}, err
}

// pinned returns the file with an extension that a tool left in dir, if it has the hash.
func pinned(dir, ext, sum string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ext {
			path := filepath.Join(dir, entry.Name())
			return path, download.VerifyFile(path, sum)
		}
	}
	return "", fmt.Errorf("no %s file was downloaded", ext)
}

// runTool runs a command in dir, away from whatever project the user is in.
// Its error ends with the last lines that the command printed.
func runTool(ctx context.Context, dir string, argv ...string) error {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir = dir
	cmd.WaitDelay = time.Second
	out, err := cmd.CombinedOutput()
	if err != nil {
		lines := strings.Split(strings.TrimSpace(string(out)), "\n")
		return fmt.Errorf("%w: %s", err, strings.Join(lines[max(len(lines)-3, 0):], "; "))
	}
	return nil
}

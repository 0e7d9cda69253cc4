// Package ortlib finds the ONNX Runtime shared library, or fetches its makers'
// build into the user's cache. It does not load the library and needs no cgo.
package ortlib

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	"github.com/turnstate/turnstate/internal/download"
)

// Version is the release of ONNX Runtime that Fetch installs.
const Version = "1.27.0"

// oldestMinor is the first 1.x release with the C API that the binding asks for.
const oldestMinor = 24

// EnvLibrary names the variable that gives the library's path.
const EnvLibrary = "TURNSTATE_ORT_LIB"

// ErrNotFound is wrapped by Find's error when Fetch is the remedy.
var ErrNotFound = errors.New("ONNX Runtime was not found")

// Find returns the library's absolute path. It tries explicitPath, then
// TURNSTATE_ORT_LIB, the cache and the system's folders. The first two may name
// the file or its folder; if set and wrong, they are an error but not ErrNotFound.
func Find(explicitPath string) (string, error) {
	return find(explicitPath, systemDirs())
}

func find(explicitPath string, system []string) (string, error) {
	if explicitPath != "" {
		return named(explicitPath)
	}
	if path := os.Getenv(EnvLibrary); path != "" {
		found, err := named(path)
		if err != nil {
			return "", fmt.Errorf("%s: %w", EnvLibrary, err)
		}
		return found, nil
	}
	path, cacheErr := cached()
	if cacheErr == nil {
		return path, nil
	}
	// A system's library is often old, and loading it would spoil the process
	// for a newer one, so it is taken only if its name shows a fitting version.
	for _, dir := range system {
		if path, minor := newest(dir); minor >= oldestMinor {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf(`%w (%v); run "turnstate fetch runtime", or set %s to a library of version 1.%d or later`,
		ErrNotFound, cacheErr, EnvLibrary, oldestMinor)
}

func named(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", fmt.Errorf("ONNX Runtime library: %w", err)
	}
	if !info.IsDir() {
		return filepath.Abs(path)
	}
	for _, dir := range []string{path, filepath.Join(path, "lib")} {
		if found, _ := newest(dir); found != "" {
			return filepath.Abs(found)
		}
	}
	return "", fmt.Errorf("the folder %s holds no ONNX Runtime library such as %s", path, libraryName(runtime.GOOS))
}

func cacheDir() (string, error) {
	return download.CachePath("onnxruntime", fmt.Sprintf("%s-%s-%s", Version, runtime.GOOS, runtime.GOARCH))
}

// cached returns the library in the cache. Loading a truncated library crashes
// the process, so its size is checked; a checksum would slow every start.
func cached() (string, error) {
	dir, err := cacheDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, libraryName(runtime.GOOS))
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("not in %s", dir)
	}
	m, err := download.ReadManifest(dir)
	switch {
	case errors.Is(err, download.ErrNoManifest):
		return path, nil // the user put it there
	case err != nil:
		return "", err
	}
	return path, m.Check(dir)
}

func libraryName(goos string) string {
	switch goos {
	case "windows":
		return "onnxruntime.dll"
	case "darwin":
		return "libonnxruntime." + Version + ".dylib"
	}
	return "libonnxruntime.so." + Version
}

var (
	libraryPattern = regexp.MustCompile(`^(libonnxruntime(\.so[.\d]*|[.\d]*\.dylib)|onnxruntime\.dll)$`)
	versionPattern = regexp.MustCompile(`\.1\.(\d+)\.\d`)
)

// newest returns the latest library in dir, or "", and its minor version, which
// is 0 if no file name shows one.
func newest(dir string) (path string, minor int) {
	entries, _ := os.ReadDir(dir) // an unreadable folder holds nothing of use
	for _, entry := range entries {
		if !libraryPattern.MatchString(entry.Name()) {
			continue
		}
		target, err := filepath.EvalSymlinks(filepath.Join(dir, entry.Name()))
		if err != nil {
			continue
		}
		n := 0
		if match := versionPattern.FindStringSubmatch(filepath.Base(target)); match != nil {
			n, _ = strconv.Atoi(match[1])
		}
		if path == "" || n > minor {
			path, minor = target, n
		}
	}
	return path, minor
}

func systemDirs() []string {
	var variable string
	var usual []string
	switch runtime.GOOS {
	case "windows":
		return nil // a DLL's name shows no version
	case "darwin":
		variable, usual = "DYLD_LIBRARY_PATH", []string{"/opt/homebrew/lib", "/usr/local/lib"}
	default:
		multiarch := map[string]string{"amd64": "x86_64-linux-gnu", "arm64": "aarch64-linux-gnu"}[runtime.GOARCH]
		variable, usual = "LD_LIBRARY_PATH", []string{"/usr/local/lib", "/usr/local/lib64", filepath.Join("/usr/lib", multiarch), "/usr/lib64", "/usr/lib"}
	}
	return append(filepath.SplitList(os.Getenv(variable)), usual...)
}

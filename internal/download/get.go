// Package download fetches files, unpacks archives and installs the result in
// a folder, whole or not at all.
package download

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The environment variables that this package reads.
const (
	EnvCache  = "TURNSTATE_CACHE"
	EnvMirror = "TURNSTATE_GITHUB_MIRROR"
)

// CachePath returns a path in turnstate's cache. It creates nothing.
func CachePath(parts ...string) (string, error) {
	root := os.Getenv(EnvCache)
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("no cache folder (%w); set %s", err, EnvCache)
		}
		root = filepath.Join(user, "turnstate")
	}
	return filepath.Abs(filepath.Join(root, filepath.Join(parts...)))
}

// GitHub returns the address of a path on GitHub, or on the user's mirror of it.
func GitHub(path string) string {
	if mirror := os.Getenv(EnvMirror); mirror != "" {
		return strings.TrimRight(mirror, "/") + "/" + path
	}
	return "https://github.com/" + path
}

// Progress hears how many bytes have arrived; total is -1 when unknown. After
// a retry, done starts again from zero.
type Progress = func(done, total int64)

// policy bounds one download.
type policy struct {
	attempts int
	backoff  time.Duration // before the second attempt; it doubles after each
	stall    time.Duration // the longest wait for any byte
	maxBytes int64
}

var defaults = policy{attempts: 4, backoff: 500 * time.Millisecond, stall: time.Minute, maxBytes: 1 << 30}

// Get saves url as the file path, retrying failures that may pass. On error no
// file is left. progress may be nil.
func Get(ctx context.Context, url, path string, progress Progress) error {
	return defaults.get(ctx, url, path, progress)
}

// permanent marks a failure that another attempt would repeat.
type permanent struct{ error }

func (p policy) get(ctx context.Context, url, path string, progress Progress) error {
	req, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	for attempt := 1; ; attempt++ {
		err := p.attempt(ctx, req, path, progress)
		if err == nil {
			return nil
		}
		_ = os.Remove(path)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case isPermanent(err):
			return fmt.Errorf("downloading %s: %w", req.URL.Redacted(), err)
		case attempt == p.attempts:
			return fmt.Errorf("downloading %s: gave up after %d attempts: %w", req.URL.Redacted(), attempt, err)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(p.backoff << (attempt - 1)):
		}
	}
}

func isPermanent(err error) bool {
	var dns *net.DNSError
	return errors.As(err, &permanent{}) || errors.As(err, new(*fs.PathError)) || errors.As(err, &dns) && dns.IsNotFound
}

func (p policy) attempt(ctx context.Context, req *http.Request, path string, progress Progress) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(p.stall, func() { cancel(fmt.Errorf("no data for %v", p.stall)) })
	defer watchdog.Stop()

	resp, err := http.DefaultClient.Do(req.WithContext(ctx))
	if err != nil {
		return errors.Unwrap(err) // the *url.Error around it repeats the address
	}
	defer func() { _ = resp.Body.Close() }()
	if code := resp.StatusCode; code != http.StatusOK {
		err := fmt.Errorf("the server answered %s", resp.Status)
		if code >= 500 || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout {
			return err
		}
		return permanent{err}
	}
	tooLarge := permanent{fmt.Errorf("larger than the limit of %d bytes", p.maxBytes)}
	if resp.ContentLength > p.maxBytes {
		return tooLarge
	}

	var done int64
	arrived := writerFunc(func(b []byte) (int, error) {
		watchdog.Reset(p.stall)
		if done += int64(len(b)); done > p.maxBytes {
			return 0, tooLarge
		}
		if progress != nil {
			progress(done, resp.ContentLength)
		}
		return len(b), nil
	})
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.MultiWriter(arrived, f), resp.Body)
	return errors.Join(err, f.Close())
}

type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(b []byte) (int, error) { return w(b) }

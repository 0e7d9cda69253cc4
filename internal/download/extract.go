package download

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const maxUnpackedBytes = 4 << 30

// Extract unpacks chosen files of a zip or gzipped tar archive into dir. pick
// is given each regular file's name and returns its new slash-separated name,
// or "" to leave it out. Links are never created, and an archive that names a
// place outside itself is refused.
func Extract(ctx context.Context, archive, dir string, pick func(name string) string) error {
	u := unpacker{ctx: ctx, dir: dir, pick: pick, room: maxUnpackedBytes}
	if err := u.unpack(archive); err != nil {
		return fmt.Errorf("unpacking %s: %w", filepath.Base(archive), err)
	}
	return nil
}

type unpacker struct {
	ctx  context.Context
	dir  string
	pick func(string) string
	room int64 // bytes that may still be written
}

func (u *unpacker) unpack(archive string) error {
	f, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	var magic [2]byte
	if _, err := f.ReadAt(magic[:], 0); err != nil && err != io.EOF {
		return err
	}
	switch string(magic[:]) {
	case "PK":
		return u.zip(f)
	case "\x1f\x8b":
		return u.tar(f)
	}
	return errors.New("not a zip or tar.gz archive")
}

func (u *unpacker) zip(f *os.File) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	z, err := zip.NewReader(f, info.Size())
	if err != nil {
		return err
	}
	for _, entry := range z.File {
		if !entry.Mode().IsRegular() {
			continue
		}
		r, err := entry.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(u.file(entry.Name, r), r.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) tar(f *os.File) error {
	gz, err := gzip.NewReader(f)
	if err != nil {
		return err
	}
	entries := tar.NewReader(gz)
	for {
		header, err := entries.Next()
		if err == io.EOF {
			// gzip checks its checksum only at the very end.
			_, err = io.Copy(io.Discard, gz)
			return err
		}
		if err != nil {
			return err
		}
		if header.Typeflag == tar.TypeReg {
			if err := u.file(header.Name, entries); err != nil {
				return err
			}
		}
	}
}

func (u *unpacker) file(name string, content io.Reader) error {
	if err := u.ctx.Err(); err != nil {
		return err
	}
	if !isLocal(name) {
		return fmt.Errorf("the entry %q points outside the archive", name)
	}
	target := u.pick(path.Clean(name))
	if target == "" {
		return nil
	}
	if !isLocal(target) {
		return fmt.Errorf("the entry %q would be written outside the folder", name)
	}
	target = filepath.Join(u.dir, filepath.FromSlash(target))
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	n, err := io.Copy(f, io.LimitReader(content, u.room+1))
	if u.room -= n; u.room < 0 {
		err = fmt.Errorf("the content is larger than the limit of %d GiB", maxUnpackedBytes>>30)
	}
	return errors.Join(err, f.Close())
}

func isLocal(name string) bool {
	return filepath.IsLocal(filepath.FromSlash(name)) && !strings.Contains(name, `\`)
}

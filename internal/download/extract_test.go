package download

import (
	"archive/tar"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/download/archivetest"
)

// contents returns every entry below dir but folders.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		b, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(b)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestExtract(t *testing.T) {
	files := map[string]string{"top/a/b.txt": "kept", "other.txt": "left out"}
	link := &tar.Header{Name: "top/a", Typeflag: tar.TypeSymlink, Linkname: ".."}
	damaged := archivetest.TarGz(t, files)
	damaged[len(damaged)-6] ^= 1
	for name, c := range map[string]struct {
		archive []byte
		failure string
	}{
		"zip":            {archive: archivetest.Zip(t, files)},
		"tar":            {archive: archivetest.TarGz(t, files)},
		"link ignored":   {archive: archivetest.TarGz(t, files, link)},
		"zip leads out":  {archivetest.Zip(t, map[string]string{"top/../../x": ""}), "outside"},
		"tar leads out":  {archivetest.TarGz(t, map[string]string{"../x": ""}), "outside"},
		"backslashes":    {archivetest.Zip(t, map[string]string{`top/..\x`: ""}), "outside"},
		"too much":       {archivetest.Zip(t, map[string]string{"top/a": "12345", "top/b": "123456"}), "limit"},
		"bad checksum":   {damaged, "checksum"},
		"not an archive": {[]byte("<html>"), "not a zip or tar.gz"},
	} {
		t.Run(name, func(t *testing.T) {
			archive, root := filepath.Join(t.TempDir(), "archive"), t.TempDir()
			write(t, archive, string(c.archive))
			u := unpacker{ctx: t.Context(), dir: filepath.Join(root, "out"), room: 10, pick: func(name string) string {
				_, rest, _ := strings.Cut(name, "top/")
				return rest
			}}
			err := u.unpack(archive)
			got := contents(t, root)
			if c.failure != "" {
				wantError(t, err, c.failure)
				if _, escaped := got["x"]; escaped {
					t.Error("a file was written outside the folder")
				}
			} else if err != nil || !maps.Equal(got, map[string]string{"out/a/b.txt": "kept"}) {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
}

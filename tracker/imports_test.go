package tracker_test

import (
	"go/build"
	"path/filepath"
	"slices"
	"testing"
)

func TestImportsRunDownTheLayers(t *testing.T) {
	layers := []string{"understand", "rules", "policy", "wording", "state", "eventlog", "english"}
	for i, layer := range layers {
		pkg, err := build.ImportDir(filepath.Join("internal", layer), 0)
		must(t, err)
		for _, imported := range pkg.Imports {
			name := filepath.Base(imported)
			if name == "tracker" || slices.Contains(layers[:i], name) || i > 0 && (name == "context" || name == "encoder") {
				t.Errorf("%s imports %s", layer, imported)
			}
		}
	}
}

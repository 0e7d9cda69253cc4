package models_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/models"
)

func TestDefaultIsItsFolder(t *testing.T) {
	loaded, err := models.Load("default")
	if err != nil {
		t.Fatal(err)
	}
	a, b := (*bundle.Bundle)(loaded), (*bundle.Bundle)(models.Default())
	manifest, err := b.Manifest()
	if err != nil {
		t.Fatal(err)
	}
	for name := range manifest.SHA256 {
		if !bytes.Equal(a.File(name), b.File(name)) || len(b.File(name)) >= 50e6 {
			t.Errorf("%s is not embedded as stored, or is too large", name)
		}
	}
}

func TestLoadNamesTheFault(t *testing.T) {
	replace := func(old, with string) func([]byte) []byte {
		return func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(old), []byte(with)) }
	}
	for _, c := range []struct {
		file string
		edit func([]byte) []byte
		want string
	}{
		{"encoder.onnx", func(b []byte) []byte { return b[:len(b)/2] }, "encoder.onnx: the file is damaged"},
		{"words.bin", nil, "words.bin"},
		{"manifest.json", nil, "not a model folder"},
		{"manifest.json", replace(`"format": 1`, `"format": 9`), "format 9"},
		{"manifest.json", replace(`"format": 1`, `"format" 1`), "manifest.json: line 2"},
		{"manifest.json", replace(`"links.json"`, `"../links.json"`), "not a file of this folder"},
		{"vocab.txt", replace("\n", "\r\n"), ""},
		{"manifest.json", func(b []byte) []byte { return append([]byte("\ufeff"), b...) }, ""},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(dir, c.file)
		content, err := os.ReadFile(path)
		if err == nil && c.edit == nil {
			err = os.Remove(path)
		} else if err == nil {
			err = os.WriteFile(path, c.edit(content), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		if _, err = models.Load(dir); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.file, err, c.want)
		}
	}
}

func TestSavedFolderLoadsBack(t *testing.T) {
	model, err := models.Load("testdata/format1")
	if err != nil {
		t.Fatal(err)
	}
	want, dir := map[string]int{"slope": 2}, t.TempDir()
	changed, err := (*bundle.Bundle)(model).With(bundle.CalibrationFile, want)
	if err != nil {
		t.Fatal(err)
	}
	if err := changed.Save(dir); err != nil {
		t.Fatal(err)
	}
	if model, err = models.Load(dir); err != nil {
		t.Fatal(err)
	}
	var got map[string]int
	if err := (*bundle.Bundle)(model).Decode(bundle.CalibrationFile, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

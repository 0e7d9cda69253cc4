package schemas

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func dataDir(tb testing.TB) string {
	dir := os.Getenv("TURNSTATE_DATA")
	if dir == "" {
		tb.Skip("TURNSTATE_DATA is not set")
	}
	return dir
}

func TestPublicSchemasLoadAsPlainDecodingReadsThem(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"sgd/*/schema.json", "sgd/sgd_x/data/*/*/schema.json", "multiwoz22/schema.json"} {
		found, _ := filepath.Glob(filepath.Join(dataDir(t), pattern))
		paths = append(paths, found...)
	}
	if len(paths) == 0 {
		t.Fatal("no schema files under TURNSTATE_DATA")
	}
	for _, path := range paths {
		got, err := Load(path)
		if err != nil {
			t.Errorf("%s does not load", path)
			continue
		}
		src, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var want []Service
		if err := json.Unmarshal(src, &want); err != nil {
			t.Fatal(err)
		}
		for i := range want {
			s := &want[i]
			s.Description = strings.TrimSpace(s.Description)
			for j := range s.Slots {
				s.Slots[j].Description = strings.TrimSpace(s.Slots[j].Description)
				s.Slots[j].Values = append([]string{}, s.Slots[j].Values...)
			}
			for j := range s.Intents {
				s.Intents[j].Description = strings.TrimSpace(s.Intents[j].Description)
				s.Intents[j].Results = append([]string(nil), s.Intents[j].Results...)
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s differs from plain decoding", path)
		}
	}
}

func BenchmarkLoadSGDTrain(b *testing.B) {
	path := filepath.Join(dataDir(b), "sgd", "train", "schema.json")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Load(path); err != nil {
			b.Fatal(err)
		}
	}
}

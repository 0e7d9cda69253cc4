package download

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func hello(stage, _ string) (string, error) {
	return "test", os.WriteFile(filepath.Join(stage, "a.txt"), []byte("hello"), 0o600)
}

func unwanted(string, string) (string, error) {
	return "", errors.New("downloaded")
}

func TestInstallMatchesTheStoredFormat(t *testing.T) {
	const fixture = "testdata/installed-v1"
	if err := Install(fixture, "sample", unwanted); err != nil {
		t.Errorf("the fixture is not taken as whole: %v", err)
	}
	dir := t.TempDir() // an empty folder may be filled
	if err := Install(dir, "sample", hello); err != nil {
		t.Fatal(err)
	}
	if got, want := contents(t, dir), contents(t, fixture); !maps.Equal(got, want) {
		t.Errorf("installed %v, want %v", got, want)
	}
}

func TestFailedInstallLeavesNothing(t *testing.T) {
	root := t.TempDir()
	abandoned, old := filepath.Join(root, workPrefix+"1"), time.Now().Add(-48*time.Hour)
	if err := errors.Join(os.Mkdir(abandoned, 0o700), os.Chtimes(abandoned, old, old)); err != nil {
		t.Fatal(err)
	}
	wantError(t, Install(filepath.Join(root, "set"), "sample", func(stage, scratch string) (string, error) {
		_, err := hello(stage, scratch)
		return "", errors.Join(err, errors.New("cut off"))
	}), "cut off")
	if entries, _ := os.ReadDir(root); len(entries) != 0 {
		t.Errorf("left %v", entries)
	}
}

func TestInstallRepairsDamageAndKeepsOtherFiles(t *testing.T) {
	for file, damage := range map[string]string{"a.txt": "jello", ManifestFile: "{"} {
		dir := filepath.Join(t.TempDir(), "set")
		if err := Install(dir, "sample", hello); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(dir, "notes.txt"), "mine")
		want := contents(t, dir)
		write(t, filepath.Join(dir, file), damage)
		if err := Install(dir, "sample", hello); err != nil || !maps.Equal(contents(t, dir), want) {
			t.Errorf("after damage to %s: %v, %v", file, contents(t, dir), err)
		}
	}
}

func TestInstallRefusesOtherFolders(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "a.txt"), "mine")
	wantError(t, Install(dir, "sample", unwanted), "did not fetch")
	wantError(t, Install("testdata/installed-v1", "other", unwanted), "holds sample, not other")
}

func TestRacingInstallsAllSucceed(t *testing.T) {
	const racers = 6
	root := t.TempDir()
	var filled, done sync.WaitGroup
	filled.Add(racers)
	for range racers {
		done.Go(func() {
			err := Install(filepath.Join(root, "set"), "sample", func(stage, scratch string) (string, error) {
				filled.Done()
				filled.Wait()
				return hello(stage, scratch)
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	done.Wait()
	if got := contents(t, root); len(got) != 2 || got["set/a.txt"] != "hello" {
		t.Errorf("installed %v", got)
	}
}

func TestReadManifestRefuses(t *testing.T) {
	for text, want := range map[string]string{
		`{"version":2}`: "version 2",
		`{"version":1,"files":[{"path":"../x"}]}`: "outside its folder",
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, ManifestFile), text)
		_, err := ReadManifest(dir)
		wantError(t, err, want)
	}
}

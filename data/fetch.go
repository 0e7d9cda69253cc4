package data

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/download"
)

// origin is where a data set is published.
type origin struct {
	repository, commit string
	fetch              func(ctx context.Context, o origin, stage, scratch string, progress download.Progress) error
}

const (
	multiwozRepository = "budzianowski/multiwoz"
	multiwozCommit     = "fe0c8e65cfcd8462bd33c86e35f21addc84ca82b"
)

var origins = map[Kind]origin{
	SGD:        {"google-research-datasets/dstc8-schema-guided-dialogue", "e852981ae34990f4358979625854259302feaa78", fetchSGD},
	MultiWOZ21: {multiwozRepository, multiwozCommit, fetchMultiWOZ21},
	MultiWOZ22: {multiwozRepository, multiwozCommit, fetchMultiWOZ22},
}

// Fetch downloads a pinned official release into dir, or into the user's cache
// if dir is empty, and returns the folder for Open. SGD comes with SGD-X.
//
// The folder appears whole or not at all. One that Fetch made before is checked
// against its checksums and downloaded again only if damaged; any other folder
// with content is refused. progress, if not nil, hears the bytes received and
// the total, which is -1 when unknown.
func Fetch(ctx context.Context, kind Kind, dir string, progress func(done, total int64)) (string, error) {
	o, ok := origins[kind]
	if !ok {
		return "", fmt.Errorf("unknown data set %q; expected %s, %s or %s", kind, SGD, MultiWOZ21, MultiWOZ22)
	}
	if dir == "" {
		var err error
		if dir, err = download.CachePath("data", string(kind)); err != nil {
			return "", err
		}
	}
	if progress == nil {
		progress = func(int64, int64) {}
	}
	err := download.Install(dir, string(kind), func(stage, scratch string) (string, error) {
		if err := o.fetch(ctx, o, stage, scratch, progress); err != nil {
			return "", err
		}
		return o.repository + "@" + o.commit, checkReadable(stage)
	})
	if err != nil {
		return "", fmt.Errorf("fetching %s: %w", kind, err)
	}
	return dir, nil
}

func (o origin) url(path string) string {
	return download.GitHub(o.repository + "/raw/" + o.commit + "/" + path)
}

// numberedFiles lists the dialogue files of a release.
func numberedFiles(releases map[string]release) []string {
	var names []string
	for split, r := range releases {
		for n := range r.files {
			names = append(names, fmt.Sprintf("%s/dialogues_%03d.json", split, n+1))
		}
	}
	slices.Sort(names)
	return names
}

func sgdFiles() []string {
	names := numberedFiles(sgdReleases)
	for split := range sgdReleases {
		names = append(names, split+"/"+schemaFile)
		for n := range variants {
			names = append(names, fmt.Sprintf("sgd_x/data/v%d/%s/%s", n+1, split, schemaFile))
		}
	}
	slices.Sort(names)
	return names
}

func fetchSGD(ctx context.Context, o origin, stage, scratch string, progress download.Progress) error {
	archive := filepath.Join(scratch, "sgd.tar.gz")
	if err := download.Get(ctx, download.GitHub(o.repository+"/archive/"+o.commit+".tar.gz"), archive, progress); err != nil {
		return err
	}
	wanted := sgdFiles()
	err := download.Extract(ctx, archive, stage, func(name string) string {
		// Everything is inside one folder, named after the commit.
		if _, name, _ = strings.Cut(name, "/"); name == "LICENSE.txt" || slices.Contains(wanted, name) {
			return name
		}
		return ""
	})
	if err != nil {
		return err
	}
	if missing := slices.DeleteFunc(wanted, func(name string) bool { return exists(stage, name) }); len(missing) > 0 {
		return fmt.Errorf("the archive lacks %s", some(missing))
	}
	return nil
}

func fetchMultiWOZ21(ctx context.Context, o origin, stage, _ string, progress download.Progress) error {
	return download.Get(ctx, o.url("data/"+multiwoz21Zip), filepath.Join(stage, multiwoz21Zip), progress)
}

// fetchMultiWOZ22 takes single files, since the repository's archive holds every older version too.
func fetchMultiWOZ22(ctx context.Context, o origin, stage, _ string, progress download.Progress) error {
	var before, current int64
	for _, name := range append([]string{schemaFile}, numberedFiles(multiwoz22Releases)...) {
		path := filepath.Join(stage, name)
		err := download.Get(ctx, o.url("data/MultiWOZ_2.2/"+name), path, func(done, _ int64) {
			current = done
			progress(before+done, -1)
		})
		if err != nil {
			return err
		}
		before += current
		// Unlike an archive, a plain file has no checksum to expose a proxy's error page.
		if n, err := countFile(path); name != schemaFile && n == 0 {
			return errors.Join(fmt.Errorf("the server's %s holds no dialogues", name), err)
		}
	}
	return nil
}

// checkReadable reads the start of every split of a download.
func checkReadable(dir string) error {
	set, err := Open(dir)
	if err != nil {
		return err
	}
	for split := range splitNames {
		for _, err := range set.Dialogues(split) {
			if err != nil {
				return err
			}
			break
		}
	}
	return nil
}

// checkFetched holds a folder that Fetch made to its manifest. Any other folder passes.
func checkFetched(dir string) error {
	m, err := download.ReadManifest(dir)
	if errors.Is(err, download.ErrNoManifest) {
		return nil
	}
	if err == nil {
		err = m.Check(dir)
	}
	if err != nil {
		return fmt.Errorf("%w\nFetch the data set again to repair it, or delete its %s to use the folder as it is", err, download.ManifestFile)
	}
	return nil
}

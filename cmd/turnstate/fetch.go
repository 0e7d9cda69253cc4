package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/download"
	"github.com/turnstate/turnstate/internal/ortlib"
)

var dataSetNames = []string{string(data.SGD), string(data.MultiWOZ21), string(data.MultiWOZ22)}

const runtimeLabel = "ONNX Runtime " + ortlib.Version

func newFetchCommand() *cobra.Command {
	var dir string
	names := append(slices.Clone(dataSetNames), "runtime")
	cmd := &cobra.Command{
		Use:   "fetch " + strings.Join(names, "|"),
		Short: "Download a data set or ONNX Runtime",
		Long: `Download a pinned official release into your cache, and print its path.

  sgd          Schema-Guided Dialogue, with the SGD-X schemas (CC BY-SA 4.0)
  multiwoz21   MultiWOZ 2.1 (MIT)
  multiwoz22   MultiWOZ 2.2 (MIT)
  runtime      ` + runtimeLabel + `, for a machine that will be offline (MIT)

A download appears whole or not at all. Fetching again checks every file and
repairs any damage. ` + download.EnvCache + ` moves the cache, and
` + download.EnvMirror + ` replaces https://github.com for data sets.`,
		Example: `  turnstate fetch sgd
  turnstate fetch multiwoz22 --dir ./multiwoz22
  turnstate fetch runtime`,
		ValidArgs: names,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(names, strings.ToLower(args[0])) {
				return usageError("fetch takes one of %s; got %q", strings.Join(names, ", "), strings.Join(args, " "))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var path string
			switch name := strings.ToLower(args[0]); {
			case name != "runtime":
				path, err = fetchDataSet(cmd, name, dir)
			case dir != "":
				err = usageError("--dir is for data sets; set %s to put the runtime elsewhere", download.EnvCache)
			default:
				path, err = fetchRuntime(cmd)
			}
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), path)
			return err
		},
	}
	cmd.Flags().StringVar(&dir, "dir", "", "put the data set in this new `folder` instead of the cache")
	return cmd
}

func fetchDataSet(cmd *cobra.Command, name, dir string) (string, error) {
	report, finish := downloadProgress(cmd.ErrOrStderr(), name)
	defer finish()
	return data.Fetch(cmd.Context(), data.Kind(name), dir, report)
}

func fetchRuntime(cmd *cobra.Command) (string, error) {
	report, finish := downloadProgress(cmd.ErrOrStderr(), runtimeLabel)
	defer finish()
	return ortlib.Fetch(cmd.Context(), report)
}

// resolveRuntime returns the path of ONNX Runtime, fetching it if none is found.
func resolveRuntime(cmd *cobra.Command, explicitPath string) (string, error) {
	path, err := ortlib.Find(explicitPath)
	if errors.Is(err, ortlib.ErrNotFound) {
		return fetchRuntime(cmd)
	}
	return path, err
}

// resolveDataSet turns a DIR|NAME argument into a path for data.Open. A folder
// of that name wins; otherwise a known name means the cache's copy, which is
// fetched if absent.
func resolveDataSet(cmd *cobra.Command, arg string) (string, error) {
	name := strings.ToLower(arg)
	known := slices.Contains(dataSetNames, name)
	info, err := os.Stat(arg)
	switch {
	case err == nil && (info.IsDir() || !known):
		return arg, nil
	case !known:
		return "", fmt.Errorf("%w; give a data set's folder, or one of the names %s", err, strings.Join(dataSetNames, ", "))
	}
	dir, err := download.CachePath("data", name)
	if err != nil {
		return "", err
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return dir, nil
	}
	return fetchDataSet(cmd, name, dir)
}

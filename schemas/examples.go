package schemas

import (
	"embed"
	"io/fs"
)

//go:embed examples/*.yaml examples/*.json
var examples embed.FS

// Examples returns the bundled example schemas, such as "pizza.yaml", in one
// flat folder. Pass a file's name and content to Parse.
func Examples() fs.FS {
	sub, _ := fs.Sub(examples, "examples") // fails only for a malformed name
	return sub
}

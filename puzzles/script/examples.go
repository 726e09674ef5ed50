package script

import (
	"embed"
	"io/fs"
)

//go:embed examples/*.star
var examples embed.FS

// Examples returns the example scripts, each of which begins with a comment that says what it is.
func Examples() fs.FS {
	folder, _ := fs.Sub(examples, "examples") // the name is valid
	return folder
}

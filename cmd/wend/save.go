package main

import (
	"context"
	"io/fs"
	"os"
	"strings"

	"example.com/wend/render"
)

// saveAll writes all that a call has to write, and returns the files of each output.
func (c *call) saveAll(ctx context.Context, outputs []render.Output) ([][]string, error) {
	saved, err := render.SaveAll(ctx, outputs, c.inputs()...)
	for _, warning := range saved.Warnings {
		c.Note("%s", warning)
	}
	return saved.Files, err
}

// inputs returns standard input, and the files that the puzzle, its arguments or its options name.
func (c *call) inputs() (files []fs.FileInfo) {
	named := append([]string{c.spec.Name}, c.spec.Args...)
	for _, values := range c.spec.Options {
		for _, value := range values {
			_, afterName, _ := strings.Cut(value, "=") // as in name=FILE
			named = append(named, value, afterName)
		}
	}
	for _, path := range named {
		if info, err := os.Stat(path); err == nil {
			files = append(files, info)
		}
	}
	if info, err := c.Stdin.Stat(); err == nil {
		files = append(files, info)
	}
	return files
}

package main

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"example.com/wend/internal/atomicfile"
)

// overwrite lets save write a file. If that is also one of the call's inputs, the original is kept beside it.
func (c *call) overwrite(path string, save func() error) error {
	original, err := os.Stat(path)
	if err != nil || !original.Mode().IsRegular() || !c.reads(original) {
		return save()
	}
	backup := path + ".bak"
	for n := 2; exists(backup); n++ { // an earlier backup may be the only true original
		backup = fmt.Sprintf("%s.%d.bak", path, n)
	}
	if err := atomicfile.Copy(backup, path); err != nil {
		return err
	}
	if err := save(); err != nil {
		_ = os.Remove(backup) // the input is as it was
		return err
	}
	c.Note("%s is also an input, so the original is kept as %s", path, backup)
	return nil
}

// reads reports whether a file is standard input, or is named by the puzzle, its arguments or its options.
func (c *call) reads(file fs.FileInfo) bool {
	named := append([]string{c.spec.Name}, c.spec.Args...)
	for _, values := range c.spec.Options {
		for _, value := range values {
			_, afterName, _ := strings.Cut(value, "=") // as in name=FILE
			named = append(named, value, afterName)
		}
	}
	isFile := func(other fs.FileInfo, err error) bool { return err == nil && os.SameFile(file, other) }
	return isFile(c.Stdin.Stat()) || slices.ContainsFunc(named, func(path string) bool { return isFile(os.Stat(path)) })
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

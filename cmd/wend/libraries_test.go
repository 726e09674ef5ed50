package main

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A library's user has no flags. It is the command that names them, from an option.
func TestNoLibraryNamesAFlag(t *testing.T) {
	flagName, files := regexp.MustCompile(`(^|[^-\w])--[a-z]`), 0
	for _, library := range []string{"stategraph", "puzzles", "render", "internal"} {
		err := filepath.WalkDir(filepath.Join(root, library), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			files++
			source, err := os.ReadFile(path)
			for _, literal := range stringsIn(source) {
				if flagName.MatchString(literal) {
					t.Errorf("%s names a flag in %s", path, literal)
				}
			}
			return err
		})
		if err != nil || files == 0 {
			t.Fatalf("cannot read %s: %v", library, err)
		}
	}
}

func stringsIn(source []byte) (literals []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for {
		switch _, kind, text := s.Scan(); kind {
		case token.EOF:
			return literals
		case token.STRING:
			literals = append(literals, text)
		}
	}
}

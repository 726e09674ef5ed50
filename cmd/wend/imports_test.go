package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Data flows from rules to graph to picture, and imports run the other way.
func TestImportDirections(t *testing.T) {
	const module = "example.com/wend/"
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	within := func(path string, roots ...string) bool {
		return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
	}
	for line := range strings.Lines(strings.ReplaceAll(string(listing), module, "./")) {
		fields := strings.Fields(line)
		for _, imported := range fields[1:] {
			from, standard := fields[0], !strings.Contains(strings.Split(imported, "/")[0], ".")
			switch {
			case standard:
			case within(from, "./stategraph") && !within(imported, "gonum.org/v1/gonum", "./stategraph"),
				within(from, "./puzzles/picture") && within(imported, "."),
				within(from, "./internal") && within(imported, "./stategraph", "./puzzles", "./render"),
				within(from, "./puzzles") && within(imported, "./render"),
				within(from, "./render") && within(imported, "./puzzles") && imported != "./puzzles" && imported != "./puzzles/picture",
				within(imported, "github.com/goccy/go-graphviz") && from != "./internal/graphviz",
				within(imported, "github.com/spf13/pflag") && from != "./cmd/wend/internal/flags":
				t.Errorf("%s must not import %s", from, imported)
			}
		}
	}
}

package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each package or tree of them, what it may import of this module beyond its own
// internal packages. The first row that covers a package decides. A name that begins with r/ is under render/internal.
var mayImport = []struct{ from, imports string }{
	{"internal/...", "internal/..."},
	{"stategraph/internal/...", ""},
	{"stategraph", "internal/spill internal/bfs internal/each"},

	{"puzzles/picture puzzles/note", ""},
	{"puzzles/internal/reading", "puzzles " + shared},
	{"puzzles/internal/...", "stategraph " + shared},
	{"puzzles", "stategraph puzzles/internal/... " + shared},
	{"puzzles/catalog puzzles/problemset puzzles/puzzletest", "stategraph puzzles/... " + shared},
	{"puzzles/...", "stategraph puzzles puzzles/internal/alike puzzles/internal/reading puzzles/internal/lettering " + shared},

	// The stages, in order. Only the first knows what a puzzle is.
	{"r/depict", "stategraph puzzles r/diagram r/canvas " + shared},
	{"r/arrange", "r/diagram r/layout r/wiring r/canvas " + shared},
	{"r/paint", "r/diagram r/arrange r/style r/canvas " + shared},
	{"r/animate", "r/diagram r/arrange r/paint r/style r/canvas r/layout r/film r/motion " + shared},
	{"r/export", "r/diagram r/arrange r/style r/canvas " + shared},
	{"r/handout", "r/paint r/style r/canvas " + shared},
	{"r/explorer", "stategraph puzzles r/depict r/diagram r/arrange r/style r/canvas r/layout " + shared},
	{"r/style", "r/diagram r/canvas " + shared},
	{"r/...", "r/canvas r/layout r/tex " + shared},
	{"render", "stategraph puzzles " + shared},

	{"cmd/...", "..."},
}

// shared is what any package above the search may import.
const shared = "puzzles/picture puzzles/note internal/..."

// onlyFor lists the packages that only some may import.
var onlyFor = map[string]string{
	"github.com/goccy/go-graphviz": "internal/graphviz",
	"github.com/spf13/pflag":       "cmd/wend/internal/flags",
	"internal/graphviz":            "render r/arrange r/export cmd/...",
}

func covers(patterns, name string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ReplaceAll(" "+patterns, " r/", " render/internal/")), func(pattern string) bool {
		root, isTree := strings.CutSuffix(pattern, "...")
		return name == pattern || isTree && strings.HasPrefix(name+"/", root)
	})
}

// Data flows from rules to graph to diagram to picture, and imports run the other way.
func TestImportDirections(t *testing.T) {
	const module = "example.com/wend/"
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		from := strings.TrimPrefix(fields[0], module)
		row := slices.IndexFunc(mayImport, func(rule struct{ from, imports string }) bool { return covers(rule.from, from) })
		if row < 0 {
			t.Fatalf("no rule covers %s", from)
		}
		// A puzzle's own internal packages are part of it.
		own, _, _ := strings.Cut(from, "/internal/")
		for _, imported := range fields[1:] {
			name, local := strings.CutPrefix(imported, module)
			isOwn := own != "puzzles" && (own != "render" || from == own) && covers(path.Join(own, "internal/..."), name)
			isThirdParty := !local && strings.Contains(strings.Split(name, "/")[0], ".")
			switch {
			case local && !isOwn && !covers(mayImport[row].imports, name),
				onlyFor[name] != "" && !covers(onlyFor[name], from),
				isThirdParty && from == "stategraph" && !covers("gonum.org/v1/gonum/...", name):
				t.Errorf("%s must not import %s", from, name)
			}
		}
	}
}

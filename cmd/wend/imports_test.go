package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each package or tree of them, what it may import of this
// module beyond itself. The first row that covers a package decides.
var mayImport = []struct{ from, imports string }{
	{"stategraph", "internal/spill internal/each"},
	{"puzzles/picture", ""},
	{"internal/diagram", "stategraph puzzles/picture"},
	{"internal/...", "internal/..."},
	{"puzzles/internal/attempt", "internal/english"},
	{"puzzles/internal/label", "internal/english"},
	{"puzzles/internal/trace", "stategraph"},
	{"puzzles/internal/cycle", "stategraph"},
	{"puzzles/internal/outline", "stategraph"},
	{"puzzles/internal/game", "stategraph internal/english internal/suggest"},
	{"puzzles/internal/view", "stategraph puzzles/picture puzzles/internal/... internal/diagram internal/english internal/lazy internal/option internal/remedy internal/suggest internal/variables"},
	{"puzzles", "stategraph puzzles/picture puzzles/internal/... internal/..."},
	{"puzzles/catalog", "stategraph puzzles/... internal/..."},
	{"puzzles/...", "stategraph puzzles puzzles/picture puzzles/internal/alike puzzles/internal/reading puzzles/internal/lettering internal/..."},
	{"render", "stategraph puzzles puzzles/picture render/... internal/..."},
	{"render/internal/explorer", "stategraph puzzles/picture internal/diagram internal/english"},
	{"render/...", "puzzles/picture render/internal/... internal/english"},
	{"cmd/...", "..."},
}

// onlyFor lists the packages that only some may import.
var onlyFor = map[string]string{
	"github.com/goccy/go-graphviz": "internal/graphviz",
	"github.com/spf13/pflag":       "cmd/wend/internal/flags",
	"internal/diagram":             "puzzles puzzles/internal/view render render/internal/explorer",
	"internal/graphviz":            "render cmd/...",
}

func covers(patterns, name string) bool {
	return slices.ContainsFunc(strings.Fields(patterns), func(pattern string) bool {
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
			isOwn := own != "puzzles" && covers(path.Join(own, "internal/..."), name)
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

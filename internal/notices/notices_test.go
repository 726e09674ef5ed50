package notices

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/textfile"
)

var update = flag.Bool("update", false, "regenerate notices.txt")

// A linked package is one that the command holds on some system.
type linked struct {
	path, dir, moduleDir string
	embeds               []string
}

func linkedPackages(t *testing.T) map[string]linked {
	const format = "{{if .Module}}{{.ImportPath}}\t{{.Dir}}\t{{.Module.Dir}}\t{{join .EmbedFiles \" \"}}{{end}}"
	packages := map[string]linked{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", format, "example.com/wend/cmd/wend")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0"), t.Output()
		listing, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(listing)) {
			fields := strings.Split(line, "\t")
			packages[fields[0]] = linked{fields[0], fields[1], fields[2], strings.Fields(fields[3])}
		}
	}
	return packages
}

func read(t *testing.T, path string) string {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := textfile.Read(file, 1<<24)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Trim(regexp.MustCompile(`(?m)[ \t\f]+$`).ReplaceAllString(text, ""), "\n")
}

var licenceName = regexp.MustCompile(`(?i)^(LICEN[CS]E|COPYING|COPYRIGHT|NOTICE)([-_]\w+)?(\.md|\.txt)?$`)

// licencesOver returns the licences in a package's folder and those above it, each by its place in the module.
func licencesOver(t *testing.T, p linked) map[string]string {
	found := map[string]string{}
	for name, dir := p.path, p.dir; len(dir) >= len(p.moduleDir); name, dir = filepath.ToSlash(filepath.Dir(name)), filepath.Dir(dir) {
		files, _ := os.ReadDir(dir)
		for _, file := range files {
			if licenceName.MatchString(file.Name()) && !file.IsDir() {
				found[name+"/"+file.Name()] = read(t, filepath.Join(dir, file.Name()))
			}
		}
	}
	if len(found) == 0 {
		t.Errorf("%s has no licence", p.path)
	}
	return found
}

const wasm = "github.com/goccy/go-graphviz/internal/wasm"

// carried lists the works that a package brings whose licences lie elsewhere: in the package's module, or else here.
var carried = []struct{ name, by, files string }{
	{"Go", "golang.org/x/text/transform", "LICENSE"}, // which is word for word that of Go
	{"Graphviz", wasm, "within/graphviz.txt"},
	{"Expat", wasm, "within/expat.txt"},
	{"wasi-libc", wasm, "within/wasi-libc.txt"},
	{"FreeType", "github.com/golang/freetype/raster", "within/freetype.txt licenses/ftl.txt"},
	{"Parts of gonum", "gonum.org/v1/gonum/mat", "THIRD_PARTY_LICENSES/Cephes-LICENSE THIRD_PARTY_LICENSES/Sun-LICENSE THIRD_PARTY_LICENSES/Go-LICENSE"},
	{"The Go fonts", "golang.org/x/image/font/gofont/goregular", "font/gofont/ttfs/README"},
}

// known gives people's names for what is in some files.
var known = map[string]string{
	"codeberg.org/go-fonts/liberation/LICENSE-SIL":             "The Liberation fonts",
	"github.com/go-text/typesetting/harfbuzz/LICENSE":          "HarfBuzz",
	"example.com/wend/puzzles/ladder/internal/scowl/COPYRIGHT": "SCOWL, from which the word list is drawn",
	"example.com/wend/LICENSE":                                 "wend",
}

func TestTheNoticesAreOfWhatIsLinked(t *testing.T) {
	packages, texts := linkedPackages(t), map[string]string{}
	for _, p := range packages {
		for place, text := range licencesOver(t, p) {
			if known[place] != "" {
				place = known[place]
			}
			texts[place] = text
		}
	}
	for _, work := range carried {
		p, ok := packages[work.by]
		if !ok {
			t.Fatalf("%s is no longer linked, and may have taken %s with it", work.by, work.name)
		}
		for file := range strings.FieldsSeq(work.files) {
			if !strings.HasPrefix(file, "within/") {
				file = filepath.Join(p.moduleDir, file)
			}
			texts[work.name] = strings.TrimLeft(texts[work.name]+"\n\n"+read(t, file), "\n")
		}
	}
	page := read(t, "../../render/internal/explorer/page.html")
	_, bundled, _ := strings.Cut(page, `<script type="text/plain">`)
	texts["The explorer's page"], _, _ = strings.Cut(bundled, "\n</script>")

	want := compose(texts)
	if *update {
		if err := os.WriteFile("notices.txt", []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if Text != want {
		t.Error("the notices are not of what is linked: run go test ./internal/notices -update, and read the difference")
	}
	wantNoUnknownWorks(t, packages, want)
}

// compose gives each text once, under the names of all that it covers, with wend's own first.
func compose(texts map[string]string) string {
	names := append([]string{"wend"}, slices.Sorted(maps.Keys(texts))...)
	var all strings.Builder
	all.WriteString("wend is under the MIT licence. These are its notice, and those of everything in it.\n")
	told := map[string]bool{}
	for _, name := range names {
		if text := texts[name]; !told[text] {
			told[text] = true
			covered := slices.DeleteFunc(slices.Clone(names[1:]), func(other string) bool { return texts[other] != text })
			fmt.Fprintf(&all, "\n======== %s\n\n%s\n", strings.Join(covered, "\n======== "), text)
		}
	}
	return all.String()
}

// wantNoUnknownWorks checks what a module's own licence may not cover: fonts and compiled code.
func wantNoUnknownWorks(t *testing.T, packages map[string]linked, notices string) {
	isWork := regexp.MustCompile(`\.(wasm|ttf|otf|woff2?)$`).MatchString
	for _, p := range packages {
		if slices.ContainsFunc(p.embeds, isWork) && p.path != wasm && !strings.HasPrefix(p.path, "codeberg.org/go-fonts/liberation/") {
			t.Errorf("%s embeds %v, which needs a notice", p.path, p.embeds)
		}
	}
	recipe := read(t, filepath.Join(packages[wasm].dir, "build", "Dockerfile"))
	for _, version := range []string{
		"Graphviz " + read(t, filepath.Join(packages[wasm].moduleDir, "graphviz.version")),
		"Expat " + regexp.MustCompile(`expat-([\d.]+)\.tar`).FindStringSubmatch(recipe)[1],
		regexp.MustCompile(`wasi-sdk-\d+`).FindString(recipe),
	} {
		if !strings.Contains(notices, version) {
			t.Errorf("the notices are not of %s", version)
		}
	}
}

package graphfile_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A reading is a file, how it is to be read, and what must come of it.
type reading struct {
	name, text, want string
	estimates        string
	format           graphfile.Format
	options          graphfile.Options
}

// readings returns the cases in testdata. Each is a file, named with any options, whose
// last lines begin with "=>" and give its graph, its notes or its error. A table of
// estimates may follow the graph, below a line "==".
func readings(t testing.TB) (all []reading) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*.txtar"))
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			text, want, _ := strings.Cut(string(file.Data), "\n=> ")
			text, estimates, _ := strings.Cut(text, "\n==\n")
			r := reading{name: file.Name, text: text + "\n", estimates: estimates, want: strings.ReplaceAll(strings.TrimSpace(want), "\n=> ", "\n")}
			settings := map[string]string{}
			for _, word := range strings.Fields(file.Name)[1:] {
				name, value, _ := strings.Cut(word, "=")
				settings[name] = cmp.Or(strings.ReplaceAll(value, "%20", " "), "yes")
			}
			r.format, _ = graphfile.FormatOf(strings.Fields(file.Name)[0])
			r.format = cmp.Or(graphfile.Format(settings["input"]), r.format)
			r.options = graphfile.Options{
				Cost: settings["cost"], Estimate: settings["estimate"], From: settings["from"], To: settings["to"],
				Directed: settings["directed"] != "", Undirected: settings["undirected"] != "",
			}
			r.options.Diagram, _ = strconv.Atoi(settings["diagram"])
			if settings["columns"] != "" {
				r.options.Columns = strings.Split(settings["columns"], ",")
			}
			all = append(all, r)
		}
	}
	return all
}

func (r reading) input() (io.Reader, graphfile.Format, graphfile.Options) {
	if r.estimates != "" {
		r.options.EstimateTable = strings.NewReader(r.estimates)
	}
	return strings.NewReader(r.text), r.format, r.options
}

// outcome lists the edges, then the nodes that have more to them than their edges show, then the notes.
func (r reading) outcome(t *testing.T) string {
	withOption := func(text, option string) string { return strings.TrimSuffix(text+" ("+option+")", " ()") }
	p, err := graphfile.Read(r.input())
	var g *puzzles.Graph
	if err == nil {
		g, err = p.Graph(t.Context(), unlimited)
	}
	if err != nil {
		return withOption("error: "+err.Error(), note.Of(err).Option)
	}
	estimates, _ := graphfile.ReadEstimates(r.input())
	var edges, nodes []string
	joined := make([]bool, g.Len())
	for arc := range g.Links() {
		ends, arrow := []string{g.State(arc.From).Label(), g.State(arc.To).Label()}, ">"
		if g.Reversible() || g.IsTwoWay(arc) {
			slices.Sort(ends)
			arrow = "~"
		}
		edge := strings.TrimSuffix(strings.Join(ends, arrow)+":"+g.MoveName(arc), ":")
		if g.HasCosts {
			edge += fmt.Sprint("$", arc.Cost)
		}
		edges, joined[arc.From], joined[arc.To] = append(edges, edge), true, true
	}
	for node := range g.Len() {
		name := g.State(node).Label()
		about := strings.TrimSuffix(name+"="+g.State(node).Text(), "="+name)
		if g.IsStart(node) && g.Len() > 1 {
			about += " start"
		}
		if g.IsGoal(node) {
			about += " goal"
		}
		if h, known := estimates[name]; known {
			about += fmt.Sprint(" h=", h)
		}
		if about != name || !joined[node] {
			nodes = append(nodes, about)
		}
	}
	slices.Sort(edges)
	slices.Sort(nodes)
	lines := []string{strings.ReplaceAll(strings.Join(append(edges, nodes...), " | "), "\n", `\n`)}
	for _, note := range g.Notes {
		lines = append(lines, withOption(note.Text, note.Option))
	}
	return strings.Join(lines, "\n")
}

func TestReadings(t *testing.T) {
	for _, r := range readings(t) {
		if got := r.outcome(t); got != r.want {
			t.Errorf("%s: got\n=> %s\nwant\n%s", r.name, strings.ReplaceAll(got, "\n", "\n=> "), r.want)
		}
	}
}

func TestHowAFileIsSavedOrNamedDoesNotMatter(t *testing.T) {
	for _, r := range readings(t) {
		if strings.HasPrefix(r.want, "error") || strings.Contains(r.name, "input=") || slices.Contains([]graphfile.Format{graphfile.Edges, graphfile.Adjacency}, r.format) {
			continue
		}
		r.format, r.text = "", "\ufeff"+strings.ReplaceAll(strings.TrimSuffix(r.text, "\n"), "\n", "\r\n")
		if r.estimates != "" {
			r.estimates = "\ufeff" + strings.ReplaceAll(r.estimates+"\n\n", "\n", "\r\n")
		}
		if got := r.outcome(t); got != r.want {
			t.Errorf("%s: got\n%s\nwant\n%s", r.name, got, r.want)
		}
	}
}

func TestKnownFormatsAreRefusedByName(t *testing.T) {
	for path, want := range map[string]string{"Book1.XLSX": "xlsx", "dfa.jff": "JFLAP", "a.net.gz": "Pajek"} {
		if _, err := graphfile.FormatOf(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}

func fuzz(f *testing.F, formats ...graphfile.Format) {
	for _, r := range readings(f) {
		if slices.Contains(formats, r.format) {
			f.Add(r.text, r.options.Cost, uint8(slices.Index(formats, r.format)))
		}
	}
	f.Fuzz(func(t *testing.T, text, cost string, format uint8) {
		p, err := graphfile.Read(strings.NewReader(text), formats[int(format)%len(formats)], graphfile.Options{Cost: cost})
		if err != nil {
			return
		}
		// A machine may be large, or prove faulty only in some of its states.
		if _, err := p.Graph(t.Context(), stategraph.Limits{States: 2000}); err != nil && !errors.Is(err, stategraph.ErrLimit) && p.Err() == nil {
			t.Fatalf("a graph that was read cannot be explored: %v", err)
		}
	})
}

func FuzzDOT(f *testing.F)       { fuzz(f, graphfile.DOT) }
func FuzzJSON(f *testing.F)      { fuzz(f, graphfile.JSON) }
func FuzzGraphML(f *testing.F)   { fuzz(f, graphfile.GraphML) }
func FuzzGEXF(f *testing.F)      { fuzz(f, graphfile.GEXF) }
func FuzzGML(f *testing.F)       { fuzz(f, graphfile.GML) }
func FuzzAldebaran(f *testing.F) { fuzz(f, graphfile.Aldebaran) }
func FuzzMermaid(f *testing.F)   { fuzz(f, graphfile.Mermaid) }
func FuzzPlantUML(f *testing.F)  { fuzz(f, graphfile.PlantUML) }
func FuzzSCXML(f *testing.F)     { fuzz(f, graphfile.SCXML) }
func FuzzTable(f *testing.F) {
	fuzz(f, "", graphfile.Table, graphfile.Edges, graphfile.Adjacency, graphfile.Matrix)
}

func FuzzEstimates(f *testing.F) {
	for _, r := range readings(f) {
		if r.estimates != "" {
			f.Add(r.text, r.estimates)
		}
	}
	f.Fuzz(func(t *testing.T, text, estimates string) {
		read, _ := graphfile.ReadEstimates(strings.NewReader(text), "", graphfile.Options{EstimateTable: strings.NewReader(estimates)})
		for label, h := range read {
			if h < 0 || math.IsNaN(h) {
				t.Fatalf("%s has the estimate %v", label, h)
			}
		}
	})
}

func BenchmarkReadDOT(b *testing.B) {
	const states = 50_000
	var text strings.Builder
	for i := range states {
		fmt.Fprintf(&text, "s%d [label=\"x=%d y=%d\"];\n", i, i/200, i%200)
	}
	for i := range 8 * states {
		fmt.Fprintf(&text, "s%d -> s%d [label=\"step(%d)\"];\n", i/8, i*7919%states, i%8)
	}
	path := filepath.Join(b.TempDir(), "model.dot")
	if err := os.WriteFile(path, []byte("digraph {\n"+text.String()+"}\n"), 0o666); err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(text.Len()))
	for b.Loop() {
		file, _ := os.Open(path)
		if _, err := graphfile.Read(file, graphfile.DOT, graphfile.Options{}); cmp.Or(err, file.Close()) != nil {
			b.Fatal(err)
		}
	}
}

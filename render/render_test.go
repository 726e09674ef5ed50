package render

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"io"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/wend/internal/testenv"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/puzzles/ladder"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/peg"
	"example.com/wend/stategraph"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func show(t *testing.T, p *puzzles.Puzzle, kind puzzles.ViewKind, o Options) *Scene {
	t.Helper()
	view := puzzles.View{Kind: kind, Use: puzzles.Use{Still: true}}
	if kind == puzzles.NearView {
		view.Radius = 2
	}
	return must(New(must(p.Show(t.Context(), view, stategraph.Limits{})), o))
}

// notes returns what is told while a scene is written, a line for each note.
func notes(t *testing.T, s *Scene, format Format) (told string) {
	t.Helper()
	if err := s.Write(note.Listen(t.Context(), func(n note.Note) { told += n.Text + "\n" }), io.Discard, format); err != nil {
		t.Fatal(err)
	}
	return told
}

func write(t *testing.T, s *Scene, format Format) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := s.Write(t.Context(), &out, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

var awkward = []string{`say "hi"`, `back\slash\N\`, "<b>&amp;</b>", "a:b", "two\nlines", "node", "]]></script>", "日本語 שלום", "=1+1"}

// chain is a puzzle whose states have the awkward labels, and whose moves have them as names.
func chain() *puzzles.Puzzle {
	return puzzles.New(puzzles.Rules[int]{
		Title: awkward[2],
		Space: stategraph.Space[int]{
			Starts: []int{0},
			Goals:  []int{len(awkward) - 1},
			Next:   func(dst []int, i int) []int { return append(dst, (i+1)%len(awkward)) },
		},
		Label:    func(i int) string { return awkward[i] },
		MoveName: func(m stategraph.Transition[int]) string { return awkward[m.From] },
	})
}

// xmlTexts returns the contents of the elements with the given name.
func xmlTexts(t *testing.T, document []byte, name string) (texts []string) {
	t.Helper()
	decoder := xml.NewDecoder(bytes.NewReader(document))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if open, ok := token.(xml.StartElement); ok && open.Name.Local == name {
			var text string
			if err := decoder.DecodeElement(&text, &open); err != nil {
				t.Fatal(err)
			}
			texts = append(texts, text)
		}
	}
}

func wantAll(t *testing.T, where string, got, want []string) {
	t.Helper()
	for _, text := range want {
		if !slices.Contains(got, text) {
			t.Errorf("%s lacks %q among %q", where, text, got)
		}
	}
}

func TestLabelsStayText(t *testing.T) {
	s := show(t, chain(), puzzles.WholeView, Options{})
	lines := strings.Split(strings.Join(awkward, "\n"), "\n")
	wantAll(t, "SVG", xmlTexts(t, write(t, s, SVG), "text"), lines)
	wantAll(t, "GraphML", xmlTexts(t, write(t, s, GraphML), "data"), awkward)
	wantAll(t, "plain SVG", xmlTexts(t, write(t, show(t, chain(), puzzles.WholeView, Options{Plain: true}), SVG), "text"), lines)
	wantAll(t, "CSV", slices.Concat(must(csv.NewReader(bytes.NewReader(write(t, s, CSV))).ReadAll())...),
		append(slices.Clone(awkward[:len(awkward)-1]), "'=1+1"))

	var document struct{ Nodes []struct{ Label string } }
	if err := json.Unmarshal(write(t, s, JSON), &document); err != nil || len(document.Nodes) != len(awkward) {
		t.Fatalf("JSON has %d nodes, %v", len(document.Nodes), err)
	}
	for i, node := range document.Nodes {
		wantAll(t, "JSON", []string{node.Label}, awkward[i:i+1])
	}
}

func TestStockGraphvizReadsOurDOT(t *testing.T) {
	for _, layout := range []Layout{"", StressLayout} {
		stock := exec.CommandContext(t.Context(), testenv.Program(t, "dot"), "-Tsvg")
		stock.Stdin = bytes.NewReader(write(t, show(t, chain(), puzzles.WholeView, Options{Layout: layout}), DOT))
		wantAll(t, "Graphviz's SVG", xmlTexts(t, must(stock.Output()), "text"), strings.Split(strings.Join(awkward, "\n"), "\n"))
	}
}

func TestEveryLayoutIsRepeatableAndKeepsCardsApart(t *testing.T) {
	samples := []*puzzles.Puzzle{
		must(hanoi.New(hanoi.Options{Disks: 2})),
		must(peg.New(peg.Options{Board: must(peg.Triangle(4)), Empty: 2})),
		must(ladder.New(ladder.Options{From: "chaos"})),
	}
	for i, layout := range Layouts() {
		p := samples[i%len(samples)]
		if layout == PuzzleLayout || layout == "circo" {
			p = samples[0]
		}
		s := show(t, p, puzzles.LegibleView, Options{Layout: layout})
		if !bytes.Equal(write(t, s, SVG), write(t, show(t, p, puzzles.LegibleView, Options{Layout: layout}), SVG)) {
			t.Errorf("%s varies between runs", layout)
		}
		a := s.drawings[Pictures]
		for u := range a.At {
			for v := range u {
				if math.Abs(a.At[u].X-a.At[v].X) < (a.Size(u).X+a.Size(v).X)/2 && math.Abs(a.At[u].Y-a.At[v].Y) < (a.Size(u).Y+a.Size(v).Y)/2 {
					t.Fatalf("%s: nodes %d and %d overlap", layout, u, v)
				}
			}
		}
	}
}

func TestDetailFollowsSize(t *testing.T) {
	for disks, want := range map[int]Detail{4: Pictures, 5: Dots} {
		s := show(t, must(hanoi.New(hanoi.Options{Disks: disks})), puzzles.LegibleView, Options{})
		if got := must(s.drawing(t.Context(), Pictures)).Detail; got != want {
			t.Errorf("%d disks are drawn as %s, want %s", disks, got, want)
		}
	}
}

func TestPNGHasItsSizeAndTransparency(t *testing.T) {
	s := show(t, chain(), puzzles.WholeView, Options{Width: 640, Height: 360, Transparent: true})
	picture := must(png.Decode(bytes.NewReader(write(t, s, PNG))))
	if _, _, _, alpha := picture.At(0, 0).RGBA(); picture.Bounds() != image.Rect(0, 0, 640, 360) || alpha != 0 {
		t.Errorf("the picture is %v, with alpha %d in its corner", picture.Bounds(), alpha)
	}
}

func TestALongLayoutEndsWithItsContext(t *testing.T) {
	s := show(t, must(hanoi.New(hanoi.Options{Disks: 8})), puzzles.WholeView, Options{Layout: "fdp"})
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if err := s.Write(ctx, io.Discard, SVG); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAGraphThatHasBeenSpoiltIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*puzzles.Graph){
		"empty":     func(g *puzzles.Graph) { *g = puzzles.Graph{} },
		"depths":    func(g *puzzles.Graph) { g.Depth = []int{0} },
		"view":      func(g *puzzles.Graph) { g.View = puzzles.LayersView },
		"solution":  func(g *puzzles.Graph) { g.Solution = []stategraph.Arc{{From: 0, To: 7}} },
		"highlight": func(g *puzzles.Graph) { g.Highlight = &puzzles.Highlight{Nodes: []int{99}} },
		"colouring": func(g *puzzles.Graph) { g.Coloring = &puzzles.Coloring{Numbers: []float64{1}} },
	} {
		g := must(chain().Graph(t.Context(), stategraph.Limits{}))
		spoil(g)
		if _, err := New(g, Options{}); err == nil {
			t.Errorf("%s: there was no error", name)
		}
	}
}

package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/puzzles/tiles"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/paint"
)

// A drawn is a picture as it is read back from its SVG, so that the tests share nothing with what laid it out.
type drawn struct {
	ViewBox string `xml:"viewBox,attr"`
	drawnGroup
	Groups []drawnGroup `xml:"g"`
}

type drawnGroup struct {
	Title string `xml:"title"`
	Texts []struct {
		X      float64 `xml:"x,attr"`
		Y      float64 `xml:"y,attr"`
		Size   float64 `xml:"font-size,attr"`
		Anchor string  `xml:"text-anchor,attr"`
		Weight string  `xml:"font-weight,attr"`
		Text   string  `xml:",chardata"`
	} `xml:"text"`
	Rects []struct {
		X      float64 `xml:"x,attr"`
		Y      float64 `xml:"y,attr"`
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"rect"`
	Paths []struct {
		D string `xml:"d,attr"`
	} `xml:"path"`
}

var (
	slide  = r2.Vec{X: 1920, Y: 1080}
	number = regexp.MustCompile(`-?[\d.]+`)
	// mention matches the name of a node in a test's graph.
	mention = regexp.MustCompile(`#\d+`)
)

func pointsIn(text string) (points []r2.Vec) {
	for pair := range slices.Chunk(number.FindAllString(text, -1), 2) {
		points = append(points, r2.Vec{X: must(strconv.ParseFloat(pair[0], 64)), Y: must(strconv.ParseFloat(pair[1], 64))})
	}
	return points
}

func readDrawn(t *testing.T, s *Scene) (d drawn) {
	t.Helper()
	if err := xml.Unmarshal(write(t, s, SVG), &d); err != nil {
		t.Fatal(err)
	}
	return d
}

// cards returns the box of each node, by its name.
func (d drawn) cards() map[string]r2.Box {
	cards := map[string]r2.Box{}
	for _, g := range d.Groups {
		if g.Rects != nil {
			r := g.Rects[0]
			cards[mention.FindString(g.Title)] = r2.NewBox(r.X, r.Y, r.X+r.Width, r.Y+r.Height)
		}
	}
	return cards
}

// faults lists what makes a picture hard to read in a frame.
func (d drawn) faults(frame r2.Vec) (faults []string) {
	page := pointsIn(d.ViewBox)[1]
	var inked []r2.Box
	var ruler canvas.Ruler
	for _, g := range append(d.Groups, d.drawnGroup) {
		for _, text := range g.Texts {
			width := ruler.Width(text.Text, canvas.Font{Size: text.Size, Bold: text.Weight != ""})
			left := text.X - width*map[string]float64{"middle": 0.5, "end": 1}[text.Anchor]
			box := r2.NewBox(left, text.Y-0.75*text.Size, left+width, text.Y+0.2*text.Size)
			overlaps := func(b r2.Box) bool {
				return max(b.Min.X, box.Min.X) < min(b.Max.X, box.Max.X) && max(b.Min.Y, box.Min.Y) < min(b.Max.Y, box.Max.Y)
			}
			switch size := text.Size * min(frame.X/page.X, frame.Y/page.Y); {
			case size < 12:
				faults = append(faults, fmt.Sprintf("%q is %.1f pixels high", text.Text, size))
			case slices.ContainsFunc(inked, overlaps):
				faults = append(faults, fmt.Sprintf("%q overlaps another text", text.Text))
			case box.Min.X < 0 || box.Min.Y < 0 || box.Max.X > page.X || box.Max.Y > page.Y:
				faults = append(faults, fmt.Sprintf("%q is off the page", text.Text))
			}
			inked = append(inked, box)
		}
	}
	cards := d.cards()
	for _, g := range d.Groups {
		if g.Rects != nil {
			continue
		}
		p := pointsIn(g.Paths[0].D)
		if len(p) == 2 {
			p = []r2.Vec{p[0], p[0], p[1], p[1]}
		}
		along := canvas.Flatten(p, 200)
		for name, card := range cards {
			if !slices.Contains(mention.FindAllString(g.Title, -1), name) && slices.ContainsFunc(along, card.Contains) {
				faults = append(faults, fmt.Sprintf("%q runs under %s", g.Title, name))
			}
		}
	}
	return faults
}

func (d drawn) words() string {
	var words []string
	for _, g := range append(d.Groups, d.drawnGroup) {
		for _, text := range g.Texts {
			words = append(words, text.Text)
		}
	}
	return strings.Join(words, " ")
}

func dotScene(t *testing.T, text string, o Options) *Scene {
	t.Helper()
	return show(t, must(graphfile.Read(strings.NewReader(text), "dot", graphfile.Options{Title: "A test"})), puzzles.WholeView, o)
}

// randomDOT writes a graph of up to 60 nodes, which by its seed is a chain, a tree, a flowchart or an automaton.
func randomDOT(seed uint64) (text string, nodes int) {
	random := rand.New(rand.NewPCG(seed, 0))
	phrase := func(most int) string {
		vocabulary := strings.Fields(`idle open wait retry closed payment ACK_SENT timeout [ok] verify\nagain`)
		var words []string
		for range random.IntN(most + 1) {
			words = append(words, vocabulary[random.IntN(len(vocabulary))])
		}
		return strings.Join(words, " ")
	}
	nodes = 2 + random.IntN(59)
	reach, extra := []int{1, nodes, 4, nodes}[seed%4], []int{0, 0, nodes / 2, 3 * nodes / 2}[seed%4]
	nodeWords, edgeWords := random.IntN(4), random.IntN(4)
	var b strings.Builder
	b.WriteString("digraph { __start -> 0; __start [shape=point]; 1 [shape=doublecircle]\n")
	for node := range nodes {
		if fmt.Fprintf(&b, "%d [label=\"#%[1]d %s\"]\n", node, phrase(nodeWords)); node > 0 {
			fmt.Fprintf(&b, "%d -> %d [label=\"%s\"]\n", node-1-random.IntN(min(reach, node)), node, phrase(edgeWords))
		}
	}
	for range extra {
		from := random.IntN(nodes)
		fmt.Fprintf(&b, "%d -> %d [label=\"%s\"]\n", from, max(from-random.IntN(2*reach), 0), phrase(edgeWords))
	}
	return b.String() + "}", nodes
}

func TestSmallGraphsCanBeRead(t *testing.T) {
	frames := []r2.Vec{{X: 1920, Y: 1080}, {X: 1600, Y: 1200}, {X: 1080, Y: 1920}, {X: 1400, Y: 1400}, {}}
	for seed := range uint64(30) {
		text, nodes := randomDOT(seed)
		frame := frames[int(seed)%len(frames)]
		o := Options{Width: int(frame.X), Height: int(frame.Y), Transparent: seed%7 == 0}
		if frame == (r2.Vec{}) {
			frame = slide
		}
		s := dotScene(t, text, o)
		d := readDrawn(t, s)
		if faults := d.faults(frame); faults != nil {
			t.Errorf("seed %d: %d faults, such as: %s", seed, len(faults), faults[0])
		}
		if named := mention.FindAllString(d.words(), -1); len(named) != nodes {
			t.Errorf("seed %d: %d of %d nodes are named", seed, len(named), nodes)
		}
		if seed%5 == 3 && !bytes.Equal(write(t, s, SVG), write(t, dotScene(t, text, o), SVG)) {
			t.Errorf("seed %d varies between runs", seed)
		}
	}
}

func TestEdgeNamesAreWrittenColouredOrSaidToBeLeftOut(t *testing.T) {
	for _, c := range []struct {
		nodes, actions int
		says           string
	}{{4, 6, ""}, {30, 6, ""}, {30, 1000, "names are left out"}} {
		var b strings.Builder
		for i := range 6 * c.nodes {
			fmt.Fprintf(&b, "%d -> %d [label=\"the_action_number_%d\"]\n", i/6, (i/6*(i%6+2)+i%6)%c.nodes, i%c.actions)
		}
		s := dotScene(t, "digraph {"+b.String()+"}", Options{})
		words, warnings := readDrawn(t, s).words(), notes(t, s, SVG)
		if c.says == "" && (warnings != "" || !strings.Contains(words, "number_5")) || !strings.Contains(words, c.says) || !strings.Contains(warnings, c.says) {
			t.Errorf("%v: the warnings are %q, and the picture says %.200q", c, warnings, words)
		}
	}
}

func TestPinnedNodesKeepTheirBearings(t *testing.T) {
	cards := readDrawn(t, dotScene(t, `graph { "#1" [pos="0,0!"]; "#2" [pos="4,0!"]; "#3" [pos="1,3!"]; "#1" -- "#2" -- "#3" -- "#4" -- "#1" }`, Options{})).cards()
	east, north := r2.Sub(cards["#2"].Center(), cards["#1"].Center()), r2.Sub(cards["#3"].Center(), cards["#1"].Center())
	if r2.Cos(east, r2.Vec{X: 1}) < 0.999 || r2.Cos(north, r2.Vec{X: 1, Y: -3}) < 0.999 {
		t.Errorf("from the first, the others lie at %v and %v", east, north)
	}
}

func TestATreeReadsDownUnlessToldOtherwise(t *testing.T) {
	var b strings.Builder
	for node := 2; node < 16; node++ {
		fmt.Fprintf(&b, "\"#%d\" -- \"#%d\"\n", node/2, node)
	}
	for direction, way := range map[Direction]r2.Vec{"": {Y: 1}, Right: {X: 1}} {
		cards := readDrawn(t, dotScene(t, "graph {"+b.String()+"}", Options{Direction: direction})).cards()
		for node := 2; node < 16; node++ {
			if r2.Dot(r2.Sub(cards[fmt.Sprint("#", node)].Min, cards[fmt.Sprint("#", node/2)].Max), way) <= 0 {
				t.Errorf("direction %q: node %d is not beyond its parent", direction, node)
			}
		}
	}
}

func TestARouteAmongDotsIsNamed(t *testing.T) {
	text := `digraph { __start [shape=point]; __start -> "#0" -> "#1" -> "#2" -> "#3"; "#0" -> "#4" -> "#5" -> "#0"; "#3" [shape=doublecircle] }`
	named := mention.FindAllString(readDrawn(t, dotScene(t, text, Options{Detail: Dots})).words(), -1)
	if slices.Sort(named); !slices.Equal(named, []string{"#0", "#1", "#2", "#3"}) {
		t.Errorf("the named states are %v", named)
	}
}

func TestAPictureKeepsToItsLimits(t *testing.T) {
	p := must(hanoi.New(hanoi.Options{Disks: 2}))
	tall := show(t, p, puzzles.SolutionView, Options{Width: paint.MostPixels, Direction: Down, Bare: true})
	if svg := write(t, tall, SVG); !bytes.Contains(svg[:100], []byte(`height="16384"`)) || strings.Count(notes(t, tall, SVG), "\n") != 1 {
		t.Errorf("it begins %.100s, with the warnings %q", svg, notes(t, tall, SVG))
	}
	text, _ := counters(2)
	if thin := write(t, dotScene(t, text, Options{Width: paint.MostPixels, Height: 1}), SVG); !bytes.Contains(thin[:100], []byte(`height="1"`)) {
		t.Errorf("the thinnest picture begins %.100s", thin)
	}
}

// counters writes the graph of some counters that each run from 0 to 5, as a model checker would.
func counters(count int) (text string, nodes int) {
	var b strings.Builder
	nodes = int(math.Pow(6, float64(count)))
	for node := range nodes {
		fmt.Fprintf(&b, "%d [label=\"#%[1]d\\nof a model\\nwith counters\"]\n", node)
		for step := 1; step < nodes; step *= 6 {
			if node/step%6 < 5 {
				fmt.Fprintf(&b, "%d -> %d [label=Add%d]\n", node, node+step, step)
			}
		}
	}
	return "digraph {" + b.String() + "}", nodes
}

func TestManyStatesAreDotsUntilTheirNamesFit(t *testing.T) {
	text, nodes := counters(3)
	s := dotScene(t, text, Options{Width: 1920, Height: 1080})
	d := readDrawn(t, s)
	if named := mention.FindAllString(d.words(), -1); len(named) > 2 || !strings.Contains(notes(t, s, SVG), "are dots") {
		t.Errorf("on a slide, %d nodes are named, with the warnings %q", len(named), notes(t, s, SVG))
	}
	if a := s.drawings[Pictures]; a.Layout != LayersLayout || !strings.Contains(d.words(), "Add36") {
		t.Errorf("the layout is %s, and the picture says %q", a.Layout, d.words())
	}
	poster := readDrawn(t, dotScene(t, text, Options{Width: 6000, Height: 4000}))
	if named := mention.FindAllString(poster.words(), -1); len(named) != nodes {
		t.Errorf("on a poster, %d of %d nodes are named", len(named), nodes)
	}
}

func TestALargerSparseGraphOfShortNamesCanBeRead(t *testing.T) {
	const nodes = 140
	var b strings.Builder
	for node := 1; node < nodes; node++ {
		fmt.Fprintf(&b, "\"#%d\" -> \"#%d\"\n", max(node-1-node*7%13, 0), node)
	}
	d := readDrawn(t, dotScene(t, "digraph {"+b.String()+"}", Options{Width: 1920, Height: 1080}))
	if faults := d.faults(slide); faults != nil || len(d.cards()) != nodes {
		t.Errorf("%d of %d nodes have cards, with the faults %q", len(d.cards()), nodes, faults)
	}
}

func TestASolutionRunsTheWayThatIsAsked(t *testing.T) {
	for direction, way := range map[Direction]r2.Vec{Down: {Y: 1}, Right: {X: 1}} {
		s := show(t, must(hanoi.New(hanoi.Options{Disks: 2})), puzzles.SolutionView, Options{Direction: direction})
		at := must(s.drawing(t.Context(), Pictures)).At
		for i, p := range at[1:] {
			if r2.Cos(r2.Sub(p, at[i]), way) < 0.999 {
				t.Errorf("direction %s: the boards are at %v", direction, at)
			}
		}
	}
}

func TestGraphvizPlacesSmallGraphs(t *testing.T) {
	for text, want := range map[string]Layout{"digraph { a -> b -> c -> a; b -> d }": "dot", "graph { a -- b -- c -- a; b -- d }": "neato"} {
		s := dotScene(t, text, Options{})
		if write(t, s, SVG); s.Layout() != want {
			t.Errorf("%s was placed by %s", text, s.Layout())
		}
	}
}

// The hexagon with two tails is the river crossing, and the other has two halves, as the frogs do.
func TestASymmetricGraphLooksSymmetric(t *testing.T) {
	for _, text := range []string{
		"graph { 0 -- 1 -- 2 -- 3 -- 5 -- 7 -- 8 -- 9; 2 -- 4 -- 6 -- 7 }",
		"digraph { 0 -> {1 2 3 4}; 2 -> 1; 3 -> 4; 2 -> 5 -> 7 -> 10; 3 -> 6 -> 8 -> 10; {5 6} -> 9 }",
	} {
		at := must(dotScene(t, text, Options{}).drawing(t.Context(), Pictures)).At
		isMirroredIn := func(flip r2.Vec) bool {
			return !slices.ContainsFunc(at, func(p r2.Vec) bool {
				away := r2.Sub(p, at[0])
				image := r2.Add(at[0], r2.Vec{X: flip.X * away.X, Y: flip.Y * away.Y})
				return !slices.ContainsFunc(at, func(q r2.Vec) bool { return r2.Norm(r2.Sub(q, image)) < 0.5 })
			})
		}
		if !isMirroredIn(r2.Vec{X: 1, Y: -1}) && !isMirroredIn(r2.Vec{X: -1, Y: 1}) {
			t.Errorf("%s is drawn at %.0f", text, at)
		}
	}
}

func TestCardsBesideARouteAreNumberedAndHideNothingOfIt(t *testing.T) {
	s := show(t, must(tiles.New(tiles.Options{From: "450/123"})), puzzles.WholeView, Options{})
	a := must(s.figure(t.Context())).Graph
	var numbers []int
	for _, c := range a.Callouts {
		numbers = append(numbers, c.Number)
		for _, other := range a.Callouts {
			leader := canvas.Flatten(canvas.Bend(a.At[other.Node], a.At[other.Node], other.Box.Center()), 100)
			if c.Box.Contains(a.At[other.Node]) || c.Node != other.Node && slices.ContainsFunc(leader, c.Box.Contains) {
				t.Errorf("the card of %s covers the leader of %s", s.diagram.Label(c.Node), s.diagram.Label(other.Node))
			}
		}
	}
	if len(numbers) != 22 || slices.Max(numbers) != 20 {
		t.Errorf("the 22 states of the route have the numbers %v", numbers)
	}
}

func TestEveryRowOfAStripLeadsToTheNext(t *testing.T) {
	s := show(t, must(hanoi.New(hanoi.Options{Disks: 4})), puzzles.SolutionView, Options{})
	a := must(s.drawing(t.Context(), Pictures))
	for i, e := range s.diagram.Edges {
		if route := a.Route(i, e); route == nil || !isOn(a.Box(e.From), route[0]) || !isOn(a.Box(e.To), route[len(route)-1]) {
			t.Errorf("move %d is drawn as %v", i+1, route)
		}
	}
	if a.At[0].Y == a.At[15].Y {
		t.Error("there is only one row")
	}
}

func TestNoLabelIsCutUntilItLooksLikeAnother(t *testing.T) {
	var b strings.Builder
	for node := range 40 {
		fmt.Fprintf(&b, "%d [label=\"%s#%[1]d\"]; 0 -> %[1]d\n", node, strings.Repeat("the same words\\n", 30))
	}
	if named := mention.FindAllString(readDrawn(t, dotScene(t, "digraph {"+b.String()+"}", Options{})).words(), -1); len(named) != 40 {
		t.Errorf("only %d of 40 labels have what tells them apart", len(named))
	}
}

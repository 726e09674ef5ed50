// Package explorer packs a diagram into the interactive page, as a file or as a
// live server. The page is built from the TypeScript in the repository's web
// folder, where src/model/data.ts explains each field that is sent.
package explorer

import (
	"cmp"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

//go:embed page.html
var page string

// A source is what a page is made from: a graph to play on, and its diagram.
type source struct {
	graph   *puzzles.Graph
	diagram *diagram.Diagram
	// estimate is nil if the textbook searches have none.
	estimate  func(puzzles.State) float64
	isSettled func(node int) bool
	// canUndo says that a search can work back from the goals.
	canUndo bool
}

func (s source) isPlayable() bool { return !s.graph.View.IsSummary() }

// An Outline is a graph's shape, as bands that run from part to part.
type Outline struct {
	Caption string  `json:"caption"`
	Axis    string  `json:"axis"`
	PartOf  []int32 `json:"partOf"`
	Parts   []Part  `json:"parts"`
	Bands   []Band  `json:"bands"`
}

// A Part stands for some nodes at one distance from the start.
type Part struct {
	X         float64 `json:"x"`
	Y         float64 `json:"y"`
	Thickness float64 `json:"thickness"`
	Distance  float64 `json:"distance"`
}

// A Band joins two parts, or rounds one off.
type Band struct {
	Parts   [2]int       `json:"parts"`
	Corners [][2]float64 `json:"corners"`
}

// A Layout places nodes.
type Layout struct {
	X         []float64 `json:"x"`
	Y         []float64 `json:"y"`
	Radius    float64   `json:"radius"`
	CardScale float64   `json:"cardScale"`
	Bends     []Bend    `json:"bends,omitempty"`
}

// A Bend lists the points that an edge passes through, if it is not straight.
type Bend struct {
	From   int          `json:"from"`
	To     int          `json:"to"`
	Points [][2]float64 `json:"points"`
}

// A Palette is a theme's colours, as #rrggbb.
type Palette struct {
	Named map[string]string `json:"named"`
	Roles []string          `json:"roles"`
}

// A Colour is one for the light theme, and one for the dark.
type Colour [2]string

// A Colouring gives each node a colour, and says what the colours mean.
type Colouring struct {
	Name    string        `json:"name"`
	Title   string        `json:"title"`
	Colours Table[Colour] `json:"colours"`
	Of      []int         `json:"of"`
	Numbers numbers       `json:"numbers,omitempty"`
	Keys    []Key         `json:"keys,omitempty"`
}

// A Key explains a colour, or a scale of them from Low to Text. One with no colour is a heading.
type Key struct {
	Text    string   `json:"text"`
	Low     string   `json:"low,omitempty"`
	Colours []Colour `json:"colours"`
}

// Data is what the page is given.
type Data struct {
	source source

	Title      string             `json:"title"`
	Theme      string             `json:"theme"`
	Palettes   map[string]Palette `json:"palettes"`
	Colourings []Colouring        `json:"colourings"`
	Layout     Layout             `json:"layout"`
	Outline    *Outline           `json:"outline,omitempty"`
	Caption    string             `json:"caption"`
	Noun       string             `json:"noun"`
	Directed   bool               `json:"directed"`
	Dense      bool               `json:"dense"`
	// Grouped is what each node stands for many of, if it does.
	Grouped string      `json:"grouped,omitempty"`
	Rules   rules       `json:"rules"`
	States  *stateTable `json:"states"`
	Goal    *stateTable `json:"goal,omitempty"`
	Route   []int       `json:"route,omitempty"`
	// Highlight says what the highlighted nodes are.
	Highlight string `json:"highlight,omitempty"`
}

type rules struct {
	HasGoal         bool     `json:"hasGoal"`
	Aim             string   `json:"aim"`
	HasCosts        bool     `json:"hasCosts"`
	Heuristic       string   `json:"heuristic"`
	Players         []string `json:"players"`
	Stake           string   `json:"stake"`
	Even            float64  `json:"even"`
	MovesAreTargets bool     `json:"movesAreTargets"`
}

// Pack gathers what the page needs of a graph and its drawing. Without a theme, the page follows the browser's.
func Pack(ctx context.Context, g *puzzles.Graph, drawing *arrange.Drawing, theme style.Theme) (data *Data, err error) {
	d := drawing.Diagram
	data = &Data{
		source: source{graph: g, diagram: d, isSettled: g.Settled()},
		Title:  d.Title, Caption: d.Caption, Noun: d.Noun, Directed: d.Directed, Dense: isDense(d), Layout: layoutOf(drawing),
		Theme:    map[style.Theme]string{style.Light: "light", style.Print: "light", style.Dark: "dark"}[theme],
		Palettes: map[string]Palette{"light": paletteOf(style.Light), "dark": paletteOf(style.Dark)},
	}
	if data.Outline, err = outlineOf(ctx, g); err != nil {
		return nil, err
	}
	if data.Colourings, err = colouringsOf(d); err != nil {
		return nil, err
	}
	data.addRules()
	data.States = data.source.newStateTable()
	if at := slices.IndexFunc(d.Legend, func(k diagram.Key) bool { return k.Role.Is(diagram.Highlighted) }); at >= 0 {
		data.Highlight = d.Legend[at].Text
	}
	firstMove := make([]int, len(d.Nodes))
	for node := range d.Nodes {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		firstMove[node] = len(data.States.Hops)
		data.States.add(node, data.source.nodeRow(node))
	}
	for step := range d.Route {
		isStep := func(e diagram.Edge) bool { return e.Index == step.Index && e.To == step.To }
		if at := slices.IndexFunc(slices.Collect(d.Leaving(step.From)), isStep); at >= 0 {
			data.Route = append(data.Route, firstMove[step.From]+at)
		}
	}
	return data, d.Err()
}

// addRules says how the puzzle is played, if the nodes are its states.
func (d *Data) addRules() {
	g := d.source.graph
	d.Rules = rules{Players: []string{}, MovesAreTargets: true}
	if !d.source.isPlayable() {
		d.Noun, d.Grouped = "group", g.Noun
		return
	}
	d.Rules = rules{
		HasGoal: g.HasGoal, Aim: g.Aim, HasCosts: g.HasCosts, Players: append([]string{}, g.Players...), Stake: g.Stake, Even: g.Even,
		MovesAreTargets: g.Imported || g.MarksMoves && g.State(0).Sketch() == nil,
	}
	d.Rules.Heuristic, d.source.estimate = g.Puzzle().Heuristic()
	goals := g.Puzzle().Goals()
	if len(goals) > 0 {
		_, d.source.canUndo = goals[0].Predecessors()
	}
	if len(goals) == 1 {
		d.Goal = d.source.newStateTable()
		d.Goal.add(0, d.source.stateRow(goals[0]))
	}
}

// isDense reports whether the whole diagram is a fog. One that is d moves deep has room in the plane for edges in proportion to d².
func isDense(d *diagram.Diagram) bool {
	const anyShape, roomPerSquareMove = 400, 12
	return d.Place == nil && d.Form == diagram.General && len(d.Edges) > max(anyShape, roomPerSquareMove*d.Depth*d.Depth)
}

// Write writes the page with its data. Users' text goes into it only escaped or encoded.
func (d *Data) Write(w io.Writer) error {
	head, tail := pageFor(d.Title)
	if _, err := io.WriteString(w, head); err != nil {
		return err
	}
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	zipper := gzip.NewWriter(encoder)
	err := cmp.Or(json.NewEncoder(zipper).Encode(d), zipper.Close(), encoder.Close())
	_, tailErr := io.WriteString(w, tail)
	return cmp.Or(err, tailErr)
}

// pageFor returns the page on either side of its data.
func pageFor(title string) (head, tail string) {
	head, tail, _ = strings.Cut(page, "@@data@@")
	return strings.Replace(head, "@@title@@", html.EscapeString(cmp.Or(english.Visible(title), "wend")), 1), tail
}

package statechart

import (
	"slices"
	"strings"

	"example.com/wend/internal/textfile"
)

// A Builder makes a chart from the statements that PlantUML and Mermaid have in common:
// states that come to be when they are named, braces, regions, and arrows to and from [*].
type Builder struct {
	// Line is that of the present statement.
	Line int
	// Captures says that to name a state between braces is enough to move it there, as in Mermaid.
	Captures bool

	chart *Chart
	byID  map[string]*State
	// Every pair of braces begins a region, which is dissolved at the end if it has no sibling.
	regions map[*State][]*State
	open    []*State // the regions being read, the innermost last
	claimed map[*State]bool
	pseudo  map[pseudoKey]*State
	err     error
}

type pseudoKey struct {
	region *State
	kind   Kind
}

// NewBuilder returns a builder at the top of a diagram.
func NewBuilder() *Builder {
	b := &Builder{
		chart: New(), byID: map[string]*State{}, regions: map[*State][]*State{},
		claimed: map[*State]bool{}, pseudo: map[pseudoKey]*State{},
	}
	b.Open(b.chart.Root())
	return b
}

func (b *Builder) region() *State { return b.open[len(b.open)-1] }

func (b *Builder) fail(format string, args ...any) {
	if b.err == nil {
		b.err = textfile.Errorf(b.Line, format, args...)
	}
}

// Err returns the first fault in the statements so far.
func (b *Builder) Err() error { return b.err }

// Has reports whether a state has been named.
func (b *Builder) Has(id string) bool { return b.byID[id] != nil }

// Mention returns a state that a statement names in passing.
func (b *Builder) Mention(id string) *State { return b.place(id, false) }

// Declare returns a state that a statement claims for the present braces.
func (b *Builder) Declare(id string) *State { return b.place(id, true) }

// Within returns the state with an id that lies within another. If there is none, it adds one there under a longer id.
func (b *Builder) Within(outer *State, id, longer string) *State {
	if s := b.byID[id]; s != nil && outer.childToward(s) != nil {
		return s
	}
	b.Open(outer)
	defer b.Close()
	return b.Mention(longer)
}

// place puts a state in the innermost region that claims it, or else in the first that names it.
func (b *Builder) place(id string, claims bool) *State {
	s, here := b.byID[id], b.region()
	if s == nil {
		s = b.chart.Add(State{ID: id, Parent: here, Line: b.Line})
		b.byID[id] = s
	}
	switch {
	case s.Parent == here:
		b.claimed[s] = b.claimed[s] || claims
	case s.Holds(here), here.Holds(s), !claims && !b.Captures:
	case s.Parent.Holds(here), claims && !b.claimed[s]:
		s.Parent, b.claimed[s] = here, claims
		b.checkDepth(s)
	case claims:
		places := "both " + s.Parent.Named().describe() + " and " + here.Named().describe()
		if s.Parent.Named() == here.Named() {
			places = "two regions of " + here.Named().describe()
		}
		b.fail("%s is within %s, and may be one state or two: give each its own id, or move it out of both", s.describe(), places)
	}
	return s
}

func (b *Builder) checkDepth(s *State) {
	depth := 0
	for ; s.Parent != nil; s = s.Parent {
		if s.ID != "" {
			depth++
		}
	}
	if depth > MostNested {
		b.fail("states are nested more than %d deep", MostNested)
	}
}

// Open begins the braces of a state.
func (b *Builder) Open(s *State) {
	b.checkDepth(s)
	if b.regions[s] == nil {
		b.addRegion(s)
	}
	b.open = append(b.open, b.regions[s][0])
}

// Reopen begins braces that belong to no state.
func (b *Builder) Reopen() { b.open = append(b.open, b.region()) }

func (b *Builder) addRegion(s *State) *State {
	region := b.chart.Add(State{Kind: Compound, Parent: s, Line: b.Line})
	b.regions[s] = append(b.regions[s], region)
	return region
}

// NextRegion ends one region of the open state, and begins another.
func (b *Builder) NextRegion() { b.open[len(b.open)-1] = b.addRegion(b.region().Parent) }

// Close ends the innermost braces.
func (b *Builder) Close() {
	if len(b.open) == 1 {
		b.fail("this } closes no state")
		return
	}
	b.open = b.open[:len(b.open)-1]
}

// Arrow adds an arrow. An end is an id, or [*], or history: [H] or [H*], perhaps after an id.
func (b *Builder) Arrow(from, to, label string) {
	const terminal = "[*]"
	if from == terminal && to == terminal {
		return
	}
	end := func(id string, terminalKind Kind) *State {
		if id == terminal {
			return b.pseudoState(b.region(), terminalKind)
		}
		if owner, found := strings.CutSuffix(id, "[H]"); found {
			return b.history(owner, ShallowHistory)
		}
		if owner, found := strings.CutSuffix(id, "[H*]"); found {
			return b.history(owner, DeepHistory)
		}
		return b.place(id, from == terminal || to == terminal)
	}
	b.chart.AddArrow(end(from, Initial), end(to, FinalMarker), label, b.Line)
}

func (b *Builder) pseudoState(region *State, kind Kind) *State {
	key := pseudoKey{region, kind}
	if b.pseudo[key] == nil {
		b.pseudo[key] = b.chart.Add(State{Kind: kind, Parent: region, Line: b.Line})
	}
	return b.pseudo[key]
}

// history returns that of the present region or, if an owner is named, of all its regions.
func (b *Builder) history(owner string, kind Kind) *State {
	if owner == "" {
		return b.pseudoState(b.region(), kind)
	}
	s := b.Mention(owner)
	b.Open(s)
	defer b.Close()
	history := b.pseudoState(b.region(), kind)
	history.Parent = s
	return history
}

// Finish returns the chart.
func (b *Builder) Finish() (*Chart, error) {
	if len(b.open) > 1 {
		b.fail("the state %s is never closed with }", b.region().Parent.describe())
	}
	for _, s := range b.chart.States {
		if b.checkDepth(s); b.err != nil {
			return nil, b.err
		}
	}
	b.settleRegions()
	b.wrapTopRegions()
	for _, s := range b.chart.States {
		// Mermaid has no history, so people and programs draw a state called H.
		if kind, found := HistoryLabels[s.Label]; found && s.Kind == Atomic && s.ID != s.Label && s.Parent.Parent != nil {
			s.Kind = kind
		}
	}
	return b.chart, b.chart.FinishDrawing()
}

// HistoryLabels gives the kind of pseudo-state that each of UML's marks stands for.
var HistoryLabels = map[string]Kind{"H": ShallowHistory, "H*": DeepHistory}

// settleRegions keeps only the regions that have states in them and beside them, and gives their owners their kinds.
func (b *Builder) settleRegions() {
	filled, dissolved := map[*State]bool{}, map[*State]bool{}
	for _, s := range b.chart.States {
		filled[s.Parent] = filled[s.Parent] || !s.Kind.IsPseudo()
	}
	for owner, regions := range b.regions {
		kept := slices.DeleteFunc(slices.Clone(regions), func(region *State) bool { return !filled[region] })
		if len(kept) > 1 {
			owner.Kind = Parallel
		} else if len(kept) == 1 {
			owner.Kind = Compound
		}
		for _, region := range regions {
			dissolved[region] = !filled[region] || len(kept) == 1
		}
	}
	b.chart.States = slices.DeleteFunc(b.chart.States, func(s *State) bool { return dissolved[s] })
	for _, s := range b.chart.States {
		if dissolved[s.Parent] {
			s.Parent = s.Parent.Parent
		}
	}
}

// wrapTopRegions puts a diagram's own regions in a parallel state, since the root is compound.
func (b *Builder) wrapTopRegions() {
	c, top := b.chart, b.chart.Root()
	if top.Kind != Parallel {
		return
	}
	top.Parent = &State{Kind: Compound}
	c.States = slices.Insert(c.States, 0, top.Parent)
	c.AddInitial(c.Root(), 0, top)
	if slices.ContainsFunc(c.States, func(s *State) bool { return s.Kind == FinalMarker && s.Parent.Parent == top }) {
		c.AddArrow(top, c.Add(State{Kind: FinalMarker, Parent: c.Root()}), "", 0)
	}
}

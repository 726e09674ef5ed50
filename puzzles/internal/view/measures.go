package view

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/community"

	"example.com/wend/internal/english"
	"example.com/wend/internal/remedy"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/stategraph"
)

// The measures that any graph can be coloured by.
const (
	byDistance  = "distance"
	byToGoal    = "to-goal"
	byWinnable  = "winnable"
	byComponent = "component"
	byCommunity = "community"
)

// Measures lists them.
var Measures = []string{byDistance, byToGoal, byWinnable, byComponent, byCommunity}

// OwnPrefix goes before a measure, and tells it from an attribute of the same name.
const OwnPrefix = "wend."

var otherNames = map[string]string{
	"depth": byDistance, "goal": byToGoal, "distance-to-goal": byToGoal, "lost": byWinnable,
	"strong-component": byComponent, "scc": byComponent, "components": byComponent, "communities": byCommunity,
}

// A Measure is something to colour by.
type Measure struct {
	name  string
	value func(node int) string // of an attribute
	// Hides says that it is an attribute with the name of one of the Measures.
	Hides bool
}

// Measure finds an attribute, or else one of the Measures.
func (s Source) Measure(typed string) (Measure, error) {
	own := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(strings.TrimPrefix(typed, OwnPrefix)))
	if name, value := s.attribute(typed); value != nil {
		return Measure{name, value, slices.Contains(Measures, own)}, nil
	}
	if name, ok := otherNames[own]; ok {
		own = name
	}
	switch {
	case !slices.Contains(Measures, own):
		return Measure{}, suggest.Unknown("colouring", typed, slices.Concat(Measures, slices.Sorted(maps.Keys(s.Nodes.Attributes()))))
	case own == byDistance && s.Kind != Near && s.Kind != Causes && !outline.HasStart(s.Graph):
		return Measure{}, remedy.By("from", errors.New("distances need a start"))
	}
	return Measure{name: own}, nil
}

// attribute finds one by its name, in any letter case.
func (s Source) attribute(typed string) (name string, value func(node int) string) {
	attributes := s.Nodes.Attributes()
	for _, name := range append([]string{typed}, slices.Sorted(maps.Keys(attributes))...) {
		if strings.EqualFold(name, typed) && attributes[name] != nil {
			return name, attributes[name]
		}
	}
	return "", nil
}

// NeedsWhole reports whether a part of a graph would give other values than the whole.
func (m Measure) NeedsWhole() bool {
	return m.value == nil && m.name != byDistance && m.name != byCommunity
}

// Colour takes a measure of each node.
func (s Source) Colour(m Measure, seed uint64) (*Coloring, error) {
	switch {
	case m.value != nil:
		return s.valued(m), nil
	case m.name == byDistance:
		return &Coloring{Name: "moves " + s.distanceOrigin(), Missing: "out of reach", Numbers: distances(s.Depth, s.Len())}, nil
	case m.name == byComponent:
		part, sizes := s.StrongComponents()
		return s.parted(&Coloring{Name: "strong component", Missing: "on no cycle"}, part, sizes, 2), nil
	case m.name == byCommunity:
		return s.communities(seed)
	case !s.HasGoal:
		return nil, stategraph.ErrNoGoal
	}
	s.ToGoal = s.GoalDistances()
	if m.name == byToGoal {
		return s.toGoal(), nil
	}
	return s.winnable(), nil
}

// distanceOrigin says what depths are measured from, for a reader who cannot see that in the picture.
func (s Source) distanceOrigin() string {
	centre := slices.Index(s.Depth, 0)
	switch {
	case s.Kind != Near || centre < 0:
		return mannerOf(s.Kind).origin
	case len(s.Solution) > 0 && s.Depth[s.Solution[0].From] == 0 && s.Depth[s.Solution[0].To] == 0:
		return "from the solution"
	case s.Nodes.IsStart(centre):
		return "from the start"
	}
	return "from " + english.OneLine(s.label(centre))
}

func distances(moves []int, nodes int) []float64 {
	numbers := slices.Repeat([]float64{math.NaN()}, nodes)
	for node, count := range moves {
		if count >= 0 {
			numbers[node] = float64(count)
		}
	}
	return numbers
}

const canBeWon, cannotBeWon = "can still be won", "cannot be won"

func (s Source) toGoal() *Coloring {
	return &Coloring{Name: "moves from a goal", Missing: cannotBeWon, Numbers: distances(s.ToGoal, s.Len())}
}

func (s Source) winnable() *Coloring {
	c := &Coloring{Missing: cannotBeWon, Categories: make([]string, s.Len())}
	for node, moves := range s.ToGoal {
		if moves != stategraph.Unreachable {
			c.Categories[node] = canBeWon
		}
	}
	return c
}

// parted names the parts that have at least so many nodes by their rank and size.
func (s Source) parted(c *Coloring, part, sizes []int, fewest int) *Coloring {
	var order []int
	listed := make([]bool, len(sizes))
	for _, p := range part {
		if !listed[p] && sizes[p] >= fewest {
			listed[p], order = true, append(order, p)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return sizes[b] - sizes[a] })
	names := make([]string, len(sizes))
	for rank, p := range order {
		names[p] = fmt.Sprintf("%d (%s)", rank+1, english.Count(sizes[p], s.Noun))
	}
	c.Categories = make([]string, len(part))
	for node, p := range part {
		c.Categories[node] = names[p]
	}
	return c
}

// mostForCommunities is the most edges that gonum, which cannot be interrupted, divides in some seconds.
const mostForCommunities = 1_000_000

// isQuickToDivide reports whether it takes no more than about a second.
func (s Source) isQuickToDivide() bool { return s.Len() <= 4000 && s.LinkCount() <= 25_000 }

// communities divides the graph by the Louvain method, with no regard to direction or cost.
func (s Source) communities(seed uint64) (*Coloring, error) {
	if s.LinkCount() > mostForCommunities {
		return nil, remedy.By("within", fmt.Errorf("communities are found among at most %s edges: choose a part of the graph", english.Number(mostForCommunities)))
	}
	unweighted := struct{ graph.Undirected }{s.Undirected()}
	part, sizes := make([]int, s.Len()), []int{}
	for _, members := range community.Modularize(unweighted, 1, rand.NewPCG(seed, 0)).Communities() {
		for _, node := range members {
			part[node.ID()] = len(sizes)
		}
		sizes = append(sizes, len(members))
	}
	return s.parted(&Coloring{Name: "community", Missing: "alone"}, part, sizes, 2), nil
}

// valued shows an attribute on a scale if it has many values, all numbers, and otherwise as categories.
func (s Source) valued(m Measure) *Coloring {
	c := &Coloring{Name: m.name, Missing: "none", Categories: make([]string, s.Len())}
	numbers, distinct := make([]float64, s.Len()), map[string]bool{}
	for node := range numbers {
		text := m.value(node)
		c.Categories[node], numbers[node] = text, math.NaN()
		if text == "" || distinct == nil {
			continue
		}
		x, err := strconv.ParseFloat(text, 64)
		if err != nil {
			distinct = nil
		} else if !math.IsInf(x, 0) {
			numbers[node], distinct[text] = x, true
		}
	}
	if len(distinct) > mostCategories {
		c.Numbers, c.Categories = numbers, nil
	}
	return c
}

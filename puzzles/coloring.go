package puzzles

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/community"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Coloring gives each node of a graph a number, or else a category.
type Coloring struct {
	// Name says in the legend what they are, and Missing what it means to have none.
	Name, Missing string
	// Numbers are shown on a scale. NaN is none.
	Numbers []float64
	// Categories each get a colour, the nine commonest at least. "" is none.
	Categories []string
	// IsWritten says that each node is to show its number too.
	IsWritten bool
}

// The measures that any graph can be coloured by.
const (
	byDistance  = "distance"
	byToGoal    = "to-goal"
	byWinnable  = "winnable"
	byComponent = "component"
	byCommunity = "community"
	byChance    = "chance"
	byExpected  = "expected"
)

// measures lists them.
var measures = []string{byDistance, byToGoal, byWinnable, byComponent, byCommunity, byChance, byExpected}

// ownPrefix goes before a measure, and tells it from an attribute of the same name.
const ownPrefix = "wend."

var otherNames = map[string]string{
	"depth": byDistance, "goal": byToGoal, "distance-to-goal": byToGoal, "lost": byWinnable,
	"strong-component": byComponent, "scc": byComponent, "components": byComponent, "communities": byCommunity,
}

// A measure is something to colour by.
type measure struct {
	name  string
	value func(node int) string // of an attribute
	// hides says that it is an attribute with the name of one of the measures.
	hides bool
}

// findMeasure finds an attribute, or else one of the measures.
func (g *Graph) findMeasure(typed string) (measure, error) {
	own := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(strings.TrimPrefix(typed, ownPrefix)))
	if name, value := g.attribute(typed); value != nil {
		return measure{name, value, slices.Contains(measures, own)}, nil
	}
	if name, ok := otherNames[own]; ok {
		own = name
	}
	switch {
	case !slices.Contains(measures, own):
		return measure{}, suggest.Unknown("colouring", typed, slices.Concat(measures, slices.Sorted(maps.Keys(g.states.attributes()))))
	case own == byDistance && g.View != NearView && g.View != BackwardView && !outline.HasStart(g.Digraph):
		return measure{}, note.Hint("from", errors.New("distances need a start"))
	}
	return measure{name: own}, nil
}

// attribute finds one by its name, in any letter case.
func (g *Graph) attribute(typed string) (name string, value func(node int) string) {
	attributes := g.states.attributes()
	for _, name := range append([]string{typed}, slices.Sorted(maps.Keys(attributes))...) {
		if strings.EqualFold(name, typed) && attributes[name] != nil {
			return name, attributes[name]
		}
	}
	return "", nil
}

// needsWhole reports whether a part of a graph would give other values than the whole.
func (m measure) needsWhole() bool {
	return m.value == nil && m.name != byDistance && m.name != byCommunity
}

func (m measure) isOfRandomPlay() bool {
	return m.value == nil && (m.name == byChance || m.name == byExpected)
}

// Colorings yields, by name, a function that makes each colouring which is true of this graph by itself, and is quick to make.
func (g *Graph) Colorings() iter.Seq2[string, func() (*Coloring, error)] {
	names := each.Of(measures, func(name string) string { return ownPrefix + name })
	if g.Imported { // any function of a script could be meant for something else
		names = append(names, slices.Sorted(maps.Keys(g.states.attributes()))...)
	}
	return func(yield func(string, func() (*Coloring, error)) bool) {
		for _, name := range names {
			m, err := g.findMeasure(name)
			isMoot := m.value == nil && !g.HasGoal && (m.name == byToGoal || m.name == byWinnable || m.name == byChance && !g.IsGame())
			isSlow := (m.value == nil && m.name == byCommunity || m.isOfRandomPlay()) && !g.isSmall() || m.isOfRandomPlay() && !g.hasAllMoves
			if err != nil || isMoot || isSlow || m.needsWhole() && g.View != WholeView || g.View.IsSummary() {
				continue
			}
			if !yield(m.name, func() (*Coloring, error) { return g.colour(context.Background(), m, 0, stategraph.Limits{}) }) {
				return
			}
		}
	}
}

// colour takes a measure of each node.
func (g *Graph) colour(ctx context.Context, m measure, seed uint64, limits stategraph.Limits) (*Coloring, error) {
	switch {
	case m.isOfRandomPlay():
		return g.byRandomPlay(ctx, m.name, limits)
	case m.value != nil:
		return g.valued(m), nil
	case m.name == byDistance:
		return &Coloring{Name: "moves " + g.distanceOrigin(), Missing: "out of reach", Numbers: distances(g.Depth, g.Len())}, nil
	case m.name == byComponent:
		part, sizes := g.StrongComponents()
		return g.parted(&Coloring{Name: "strong component", Missing: "on no cycle"}, part, sizes, 2), nil
	case m.name == byCommunity:
		return g.communities(seed)
	case !g.HasGoal:
		return nil, stategraph.ErrNoGoal
	}
	if m.name == byToGoal {
		return g.byMovesToGoal(g.GoalDistances()), nil
	}
	return byOutcome(g.GoalDistances()), nil
}

// distanceOrigin says what depths are measured from, for a reader who cannot see that in the picture.
func (g *Graph) distanceOrigin() string {
	centre := slices.Index(g.Depth, 0)
	switch {
	case g.View != NearView || centre < 0:
		return g.View.Origin()
	case len(g.Solution) > 0 && g.Depth[g.Solution[0].From] == 0 && g.Depth[g.Solution[0].To] == 0:
		return "from the solution"
	case g.IsStart(centre):
		return "from the start"
	}
	return "from " + english.OneLine(g.Label(centre))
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

func (g *Graph) byMovesToGoal(toGoal []int) *Coloring {
	return &Coloring{Name: "moves from a goal", Missing: cannotBeWon, Numbers: distances(toGoal, g.Len())}
}

func byOutcome(toGoal []int) *Coloring {
	c := &Coloring{Missing: cannotBeWon, Categories: make([]string, len(toGoal))}
	for node, moves := range toGoal {
		if moves != stategraph.Unreachable {
			c.Categories[node] = canBeWon
		}
	}
	return c
}

// parted names the parts that have at least so many nodes by their rank and size.
func (g *Graph) parted(c *Coloring, part, sizes []int, fewest int) *Coloring {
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
		names[p] = fmt.Sprintf("%d (%s)", rank+1, english.Count(sizes[p], g.Noun))
	}
	c.Categories = make([]string, len(part))
	for node, p := range part {
		c.Categories[node] = names[p]
	}
	return c
}

// mostForCommunities is the most edges that gonum, which cannot be interrupted, divides in some seconds.
const mostForCommunities = 1_000_000

// isSmall reports whether communities and chances take no more than about a second.
func (g *Graph) isSmall() bool { return g.Len() <= 4000 && g.LinkCount() <= 25_000 }

// communities divides the graph by the Louvain method, with no regard to direction or cost.
func (g *Graph) communities(seed uint64) (*Coloring, error) {
	if g.LinkCount() > mostForCommunities {
		return nil, note.Hint("within", fmt.Errorf("communities are found among at most %s edges: choose a part of the graph", english.Number(mostForCommunities)))
	}
	unweighted := struct{ graph.Undirected }{g.Undirected()}
	part, sizes := make([]int, g.Len()), []int{}
	for _, members := range community.Modularize(unweighted, 1, rand.NewPCG(seed, 0)).Communities() {
		for _, node := range members {
			part[node.ID()] = len(sizes)
		}
		sizes = append(sizes, len(members))
	}
	return g.parted(&Coloring{Name: "community", Missing: "alone"}, part, sizes, 2), nil
}

// valued shows an attribute on a scale if it has many values, all numbers, and otherwise as categories.
func (g *Graph) valued(m measure) *Coloring {
	c := &Coloring{Name: m.name, Missing: "none", Categories: make([]string, g.Len())}
	numbers, distinct := make([]float64, g.Len()), map[string]bool{}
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
	if len(distinct) > picture.Hues {
		c.Numbers, c.Categories = numbers, nil
	}
	return c
}

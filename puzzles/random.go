package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// RandomPlay is how play goes from the start when every move is left to chance.
type RandomPlay struct {
	// Win is the chance of reaching a goal, or that a game's first player wins. It is nil if there is no goal.
	Win *stategraph.Value
	// Moves is the expected number until play stops. It is nil if play may never stop.
	Moves *stategraph.Value

	chain *stategraph.Chain
	about Description
}

// RandomPlay works out the chances of the graph's puzzle. Of several starts, each is as likely.
func (g *Graph) RandomPlay(ctx context.Context, limits stategraph.Limits) (*RandomPlay, error) {
	if !g.HasStart() {
		return nil, note.Hint("from", errors.New("random play needs a start"))
	}
	chain, _, err := g.states.chain(ctx, g, limits)
	if err != nil {
		return nil, err
	}
	r := &RandomPlay{chain: chain, about: g.Description}
	r.about.Title = g.Puzzle().engine.heading()
	if g.HasGoal || g.IsGame() {
		win, err := chain.WinChance()
		if err != nil {
			return nil, err
		}
		r.Win = &win.Start
	}
	moves, err := chain.ExpectedMoves()
	if !math.IsNaN(moves.Start.Float) {
		r.Moves = &moves.Start
	}
	return r, err
}

// chain returns random play on the whole graph, and the place there of each of g's nodes. That is nil if they are the same.
// Symmetry is not used, since alike states need not be alike in how many moves lead where.
func (n *states[S]) chain(ctx context.Context, g *Graph, limits stategraph.Limits) (c *stategraph.Chain, places []int, err error) {
	t, whole, all := n.rules, g.Digraph, n.values
	if !g.hasAllMoves {
		sp := t.Space // the rules' own, before any view or symmetry
		if sp.Starts = t.space.Starts; g.View != WholeView {
			sp.Starts = n.values
		}
		sp.Size, sp.Fold = 0, nil
		if whole, all, err = stategraph.Explore(ctx, sp, limits); err != nil {
			return nil, nil, err
		}
		places = placesOf(n.values, all, func(s S) S { return s })
	}
	c, err = stategraph.NewChain(ctx, t.space, whole, all, limits)
	return c, places, err
}

// placesOf returns the place among all of each of some states, or -1.
func placesOf[S comparable](some, all []S, key func(S) S) []int {
	known, places := map[S]int{}, make([]int, len(some))
	for _, s := range some {
		known[key(s)] = -1
	}
	for place, s := range all {
		if _, isWanted := known[key(s)]; isWanted {
			known[key(s)] = place
		}
	}
	for i, s := range some {
		places[i] = known[key(s)]
	}
	return places
}

// byRandomPlay colours by the chance of winning, or by the expected moves.
func (g *Graph) byRandomPlay(ctx context.Context, name string, limits stategraph.Limits) (*Coloring, error) {
	if name == byChance && !g.HasGoal && !g.IsGame() {
		return nil, stategraph.ErrNoGoal
	}
	chain, places, err := g.states.chain(ctx, g, limits)
	if err != nil {
		return nil, err
	}
	c, figure := &Coloring{Name: "expected moves of random play", Missing: "may never stop", IsWritten: true}, chain.Rounded().ExpectedMoves
	if name == byChance {
		c.Name, figure = "chance that "+g.RandomWinner()+" wins", chain.Rounded().WinChance
	}
	f, err := figure()
	if c.Numbers = f.Nodes; err == nil && places != nil {
		c = c.pick(places)
	}
	return c, err
}

// RandomWinner says whose chance random play is given for.
func (d Description) RandomWinner() string {
	if len(d.Players) == 2 {
		return d.Players[0] + ", playing at random,"
	}
	return "random play"
}

// A Distribution is that of the length of random play.
type Distribution struct {
	stategraph.Lengths
	// Mean is NaN if play may never stop.
	Mean float64
}

// Chart returns a graph that is drawn as the distribution of the length of play.
func (r *RandomPlay) Chart(ctx context.Context) (*Graph, error) {
	lengths, err := r.chain.Lengths()
	if err != nil {
		return nil, err
	}
	g, err := summarise(ctx, r.about, []Layer{{}})
	if err != nil {
		return nil, err
	}
	g.Lengths, g.Caption = &Distribution{lengths, cmp.Or(r.Moves, &stategraph.Value{Float: math.NaN()}).Float}, "How long random play lasts"
	if r.Win == nil {
		g.Lengths.Won = lengths.Stopped
	} else if r.Win.Float < 1 {
		g.Caption += fmt.Sprintf("; %s%% of plays are won", english.Rounded(100*r.Win.Float))
	}
	if len(r.about.Players) == 2 && r.Win.Float < 1 {
		g.Caption += " by " + r.about.Players[0]
	}
	if longest := english.Count(len(lengths.Won)-1, "move"); r.Moves == nil {
		g.Caption += fmt.Sprintf("; %s%% go on for more than %s, some for ever", english.Rounded(100*lengths.Longer), longest)
	} else if lengths.Longer > 1e-9 {
		g.Caption += fmt.Sprintf("; the %s%% that take more than %s are left out", english.Rounded(100*lengths.Longer), longest)
	}
	return g, nil
}

package puzzles

import (
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (s viewer[S]) wholeView() (*Graph, error) {
	p, err := s.explore(s.ctx, s.limits)
	if err != nil {
		return nil, err
	}
	p.Caption = "All " + s.describe().counted(p.Len())
	return s.measure(p)
}

func (s viewer[S]) solutionView() (*Graph, error) {
	path, caption, err := s.line()
	if err != nil {
		return nil, err
	}
	s.space, s.reduced = s.spaceFrom(path.States[0]), false
	s.space.Canonical = nil
	step := 0 // a path is explored in its own order
	graph, states, err := stategraph.Restrict(s.ctx, s.space, func(m stategraph.Transition[S]) bool {
		taken := step < len(path.Moves) && m == path.Move(step)
		if taken {
			step++
		}
		return taken
	}, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.newGraph(SolutionView, graph, states)
	p.Caption = fmt.Sprintf("%s; other %ss are left out", caption, s.Noun)
	p.Depth, p.ToGoal, p.Solution = p.Depths(), p.GoalDistances(), slices.Collect(p.Links())
	return p, nil
}

// line returns the way through a puzzle or a game that is worth showing, and says what it is.
func (s viewer[S]) line() (path stategraph.Path[S], caption string, err error) {
	if s.game != nil {
		path, err = s.game.Line(s.ctx, s.space.Starts[0], s.game.Depth, nil, s.limits)
		if last := len(path.Moves); err == nil && slices.Index(path.States, path.States[last]) < last {
			caption = fmt.Sprintf(", which then goes back to %s", s.name(path.States[last]))
			path.States, path.Moves = path.States[:last], path.Moves[:last-1]
		}
		return path, "One line of best play" + caption, err
	}
	path, err = s.route()
	return path, fmt.Sprintf("One %s solution, of %s", s.describe().Best(), english.Count(len(path.Moves), "move")), err
}

func (s viewer[S]) shortestView() (*Graph, error) {
	if err := s.obstacle(); err != nil {
		return nil, err
	}
	graph, states, err := stategraph.ShortestPaths(s.ctx, s.space, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.newGraph(ShortestView, graph, states)
	p.Caption = fmt.Sprintf("The %s on the %s solutions; the rest are left out", s.describe().counted(p.Len()), s.describe().Best())
	if p.Flow == picture.Free {
		p.Flow = picture.Rightwards
	}
	return s.measure(p)
}

func (s viewer[S]) winningView(whole *Graph) (*Graph, error) {
	if whole.Solution == nil { // there is none, or no goal, or the start is one
		if _, err := s.route(); err != nil {
			return nil, err
		}
	}
	p := whole.subset(WinningView, func(node int) bool { return whole.ToGoal[node] != stategraph.Unreachable })
	p.Caption = fmt.Sprintf("The %s that can still be won; %s that cannot are left out", s.describe().counted(p.Len()), english.Number(whole.Len()-p.Len()))
	return p, nil
}

// route returns a shortest solution, all of whose moves are in the graph.
func (s viewer[S]) route() (stategraph.Path[S], error) {
	path, err := s.shortest(s.ctx, s.limits)
	if err != nil || s.Playable == nil {
		return path, err
	}
	return stategraph.Solve(s.ctx, s.space, s.limits) // the puzzle's own method may make moves that the graph lacks
}

// measure finds the distances and the solution in a graph that holds all its shortest routes.
func (s viewer[S]) measure(g *Graph) (*Graph, error) {
	g.Depth = g.Depths()
	if !s.space.HasGoal() {
		return g, nil
	}
	g.ToGoal = g.GoalDistances()
	if !slices.ContainsFunc(g.ToGoal[:g.Starts()], func(d int) bool { return d != stategraph.Unreachable }) {
		g.Caption += "; there is no solution"
		return g, nil
	}
	path, err := s.route()
	s.markRoute(g, path)
	return g, err
}

// markRoute makes a path the graph's solution.
func (s viewer[S]) markRoute(g *Graph, path stategraph.Path[S]) {
	if len(path.Moves) == 0 {
		return
	}
	states := s.valuesOf(g)
	same := func(a, b S) bool { return s.key(a) == s.key(b) }
	node := slices.IndexFunc(states, func(state S) bool { return same(state, path.States[0]) })
	for i, move := range path.Moves {
		for arc := range g.Arcs(node) {
			if same(states[arc.To], path.States[i+1]) && (s.reduced || arc.Move == move) {
				g.Solution, node = append(g.Solution, arc), arc.To
				break
			}
		}
	}
}

package view

import (
	"fmt"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

func (s showing[S]) whole() (*Part[S], error) {
	p, err := Explore(s.ctx, s.Subject, s.limits)
	if err != nil {
		return nil, err
	}
	p.Caption = "All " + s.counted(p.Len())
	return s.measure(p)
}

// best returns the word for the best solutions.
func best(hasCosts bool) string {
	if hasCosts {
		return "cheapest"
	}
	return "shortest"
}

func (s showing[S]) solution() (*Part[S], error) {
	path, caption, err := s.route()
	if err != nil {
		return nil, err
	}
	s.Space, s.Reduced = s.from(path.States[0]), false
	s.Space.Canonical = nil
	step := 0 // a path is explored in its own order
	graph, states, err := stategraph.Restrict(s.ctx, s.Space, func(m stategraph.Move[S]) bool {
		taken := step < len(path.Moves) && m == path.Move(step)
		if taken {
			step++
		}
		return taken
	}, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.part(Solution, graph, states)
	p.Caption = fmt.Sprintf("%s; other %ss are left out", caption, s.Noun)
	p.Depth, p.ToGoal, p.Solution = p.Depths(), p.GoalDistances(), slices.Collect(p.Links())
	return p, nil
}

// route returns the way through a puzzle or a game that is worth showing, and says what it is.
func (s showing[S]) route() (path stategraph.Path[S], caption string, err error) {
	if s.Game != nil {
		path, err = s.Game.Line(s.ctx, s.Space.Starts[0], s.Game.Depth, nil, s.limits)
		return path, "One line of best play", err
	}
	path, err = s.Solve(s.ctx, s.limits)
	return path, fmt.Sprintf("One %s solution, of %s", best(s.Space.Cost != nil), english.Count(len(path.Moves), "move")), err
}

func (s showing[S]) shortest() (*Part[S], error) {
	if err := s.Obstacle(); err != nil {
		return nil, err
	}
	graph, states, err := stategraph.ShortestPaths(s.ctx, s.Space, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.part(Shortest, graph, states)
	p.Caption = fmt.Sprintf("The %s on the %s solutions; the rest are left out", s.counted(p.Len()), best(s.Space.Cost != nil))
	if p.Flow == diagram.Free {
		p.Flow = diagram.Rightwards
	}
	return s.measure(p)
}

func (s showing[S]) winning(whole *Part[S]) (*Part[S], error) {
	if whole.Solution == nil { // there is none, or no goal, or the start is one
		if _, err := s.Solve(s.ctx, s.limits); err != nil {
			return nil, err
		}
	}
	p := whole.subset(Winning, func(node int) bool { return whole.ToGoal[node] != stategraph.Unreachable })
	p.Caption = fmt.Sprintf("The %s that can still be won; %s that cannot are left out", s.counted(p.Len()), english.Number(whole.Len()-p.Len()))
	return p, nil
}

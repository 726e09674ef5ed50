package puzzles

import (
	"cmp"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// tracedView shows on the whole graph what a textbook search did, in so many steps or in all.
func (s viewer[S]) tracedView(r View) (*Graph, error) {
	plan := s.plan(r.Method)
	v, err := s.survey(plan)
	if err != nil {
		return nil, err
	}
	p, err := s.explore(s.ctx, s.limits)
	if err != nil {
		return nil, err
	}
	rec, err := s.record(s.space, plan, cmp.Or(r.Steps, v.steps), cmp.Or(r.Depth, math.MaxInt))
	if err != nil {
		return nil, err
	}
	if r.Method.IsForGames() {
		s.settle(rec.nodes)
	}
	visits := map[S][]Visit{}
	for _, b := range rec.nodes {
		visits[s.key(b.state)] = append(visits[s.key(b.state)], b.Visit)
	}
	p.Depth, p.Trace = p.Depths(), &Trace{Method: r.Method, Visits: make([]Visit, p.Len()), Earlier: make([][]Visit, p.Len()), Route: s.describeRoute(v.route)}
	retakes := r.Method == stategraph.AStar && v.steps > p.Len()
	for node, state := range s.valuesOf(p) {
		all := slices.Concat(visits[s.key(state)], []Visit{{Status: Unseen}})
		own := standing(all, r.Method)
		p.Trace.Visits[node], p.Trace.Earlier[node] = all[own], all[:own]
		retakes = retakes || all[own].Status == Taken && slices.ContainsFunc(all[:own], Visit.IsTaken)
	}
	if r.Method.IsForGames() {
		p.appraisal = chances(s.space, p.Digraph, s.valuesOf(p))
	}
	p.Caption = s.outcome(r.Method, v) + ", among all " + english.Number(p.Len())
	if retakes {
		p.Caption += ", as it takes one again by a cheaper way"
	}
	if rec.steps < v.steps {
		p.Caption += "; here it is after step " + english.Number(rec.steps)
	} else {
		s.markRoute(p, v.route)
	}
	if r.Method == stategraph.IDAStar {
		p.Caption += "; only its last round is shown"
	}
	p.Caption += s.glossary(r.Method)
	return p, nil
}

// standing returns which of its visits a state goes by: the first to get farthest
// or, since A* opens a state again by a cheaper way, the last that it kept.
func standing(visits []Visit, method stategraph.Method) int {
	if method == stategraph.AStar {
		for i, v := range slices.Backward(visits) {
			if v.Status <= Waiting {
				return i
			}
		}
	}
	return slices.Index(visits, slices.MinFunc(visits, func(a, b Visit) int { return int(a.Status - b.Status) }))
}

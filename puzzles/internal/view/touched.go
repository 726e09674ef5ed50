package view

import (
	"cmp"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// touched shows on the whole graph what a textbook search did, in so many steps or in all.
func (s showing[S]) touched(r Request) (*Part[S], error) {
	plan := s.Plan(r.Method)
	v, err := s.survey(plan)
	if err != nil {
		return nil, err
	}
	p, err := Explore(s.ctx, s.Subject, s.limits)
	if err != nil {
		return nil, err
	}
	rec, err := s.record(s.Space, plan, cmp.Or(r.Steps, v.steps), cmp.Or(r.Depth, math.MaxInt))
	if err != nil {
		return nil, err
	}
	if r.Method.IsForGames() {
		s.settle(rec.buds)
	}
	// A state goes by the node that got farthest: the first to be taken, or else the one that waits.
	visits := map[S][]Visit{}
	for _, b := range rec.buds {
		visits[s.Key(b.state)] = append(visits[s.Key(b.state)], b.Visit)
	}
	p.Depth, p.Trace = p.Depths(), &Trace{Method: r.Method, Visits: make([]Visit, p.Len()), Earlier: map[int][]Visit{}, Route: s.describe(v.route)}
	for node, state := range p.States {
		all := slices.Concat(visits[s.Key(state)], []Visit{{Status: Unseen}})
		p.Trace.Visits[node] = slices.MinFunc(all, func(a, b Visit) int { return int(a.Status - b.Status) })
		if own := slices.Index(all, p.Trace.Visits[node]); own > 0 {
			p.Trace.Earlier[node] = all[:own]
		}
	}
	if r.Method.IsForGames() {
		p.Appraisal = s.Game.Chances(p.Graph, p.States)
	}
	p.Caption = s.outcome(r.Method, v) + ", among all " + english.Number(p.Len())
	if rec.steps < v.steps {
		p.Caption += "; here it is after step " + english.Number(rec.steps)
	} else {
		p.mark(v.route)
	}
	if r.Method == stategraph.IDAStar {
		p.Caption += "; only its last round is shown"
	}
	p.Caption += s.glossary(r.Method)
	return p, nil
}

package view

import (
	"cmp"
	"math"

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
	visits := map[S]Visit{}
	for _, b := range rec.buds {
		if old, met := visits[s.Key(b.state)]; !met || b.Status < old.Status {
			visits[s.Key(b.state)] = b.Visit
		}
	}
	p.Depth, p.Trace = p.Depths(), &Trace{Method: r.Method, Visits: make([]Visit, p.Len()), Route: s.describe(v.route)}
	for node, state := range p.States {
		visit, met := visits[s.Key(state)]
		if !met {
			visit.Status = Unseen
		}
		p.Trace.Visits[node] = visit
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

package explorer

import (
	"context"
	"errors"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A verdict is one as the page is told it. web/src/model/verdict.ts explains the fields.
type verdict struct {
	Property string `json:"property"`
	Outcome  string `json:"outcome"`
	Summary  string `json:"summary"`
	Steps    []step `json:"steps,omitempty"`
	Length   int    `json:"length"`
	Loop     int    `json:"loop"`
}

type step struct {
	State   int      `json:"state"`
	Move    string   `json:"move"`
	Changes []string `json:"changes,omitempty"`
	Marks   []string `json:"marks,omitempty"`
}

var outcomes = map[stategraph.Outcome]string{stategraph.Undecided: "undecided", stategraph.Holds: "holds", stategraph.Violated: "violated"}

// Verify checks the puzzle that is showing, and has every open page show the verdicts.
func (s *Server) Verify(ctx context.Context, spec puzzles.Specification) error {
	e := s.showing()
	if e == nil {
		return errors.New("no puzzle is showing")
	}
	found, err := s.verify(ctx, e.graph.Puzzle(), spec)
	if err != nil && (found == nil || !errors.Is(err, stategraph.ErrLimit)) {
		return err
	}
	if _, err := e.position(0); err != nil { // which numbers the diagram's states before any others
		return err
	}
	verdicts := make([]verdict, len(found))
	for i, v := range found {
		verdicts[i] = verdict{Property: v.Property.String(), Outcome: outcomes[v.Outcome], Summary: v.Summary, Loop: -1}
		if x := v.Counterexample; x != nil {
			verdicts[i].Steps, verdicts[i].Length, verdicts[i].Loop = s.steps(e, x), x.Len, x.Loop
		} else if v.Outcome == stategraph.Undecided {
			verdicts[i].Summary += ": " + s.explain(err)
		}
	}
	s.change(func(n *news) {
		if n.session == e {
			n.Verdicts = verdicts
		}
	})
	return nil
}

func (s *Server) verify(ctx context.Context, p *puzzles.Puzzle, spec puzzles.Specification) ([]puzzles.Verdict, error) {
	if spec.Properties == nil { // a puzzle's dead ends are no fault, so there is no default
		if own, err := p.Specification(); err != nil || own.Properties == nil {
			return nil, err
		}
	}
	ctx, cancel := within(ctx, patience)
	defer cancel()
	return p.Verify(ctx, spec, s.limits)
}

func (s *Server) steps(e *session, x *puzzles.Counterexample) []step {
	const mostListed = 1000
	at := x.Start
	steps := []step{{State: e.move(puzzles.Move{To: at}).to, Marks: x.Marks(0)}}
	for n := 1; n <= min(x.Len, mostListed); n++ {
		m := x.Move(n)
		steps = append(steps, step{State: e.move(m).to, Move: m.Name, Changes: puzzles.Differences(at, m.To), Marks: x.Marks(n)})
		at = m.To
	}
	if unfairness, last := x.Unfairness(), &steps[len(steps)-1]; unfairness.Text != "" {
		last.Marks = append(last.Marks, s.explain(note.Hint(unfairness.Option, errors.New(unfairness.Text))))
	}
	return steps
}

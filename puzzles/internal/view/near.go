package view

import (
	"errors"
	"fmt"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/internal/remedy"
	"example.com/wend/internal/suggest"
	"example.com/wend/stategraph"
)

// near shows what lies within some moves of the state with a label or, without one, of the solution or the start.
func (s showing[S]) near(radius int, label string) (*Part[S], error) {
	var path stategraph.Path[S]
	centres, centre := s.Space.Starts, "the start"
	switch {
	case label != "":
		found, err := s.find(label)
		if err != nil {
			return nil, err
		}
		centres, centre = []S{found}, s.name(found)
	case s.Space.HasGoal():
		var err error
		if path, err = s.Solve(s.ctx, s.limits); err == nil {
			centres, centre = path.States, "the solution"
		} else if !isUnsolvable(err) {
			return nil, err
		}
	case len(centres) != 1:
		return nil, remedy.By("around", fmt.Errorf("a near view of this graph needs a %s for its centre", s.Noun))
	}
	graph, states, err := stategraph.Around(s.ctx, s.from(centres...), radius, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.part(Near, graph, states)
	p.Caption = fmt.Sprintf("The %s within %s of %s; any farther are left out", s.counted(p.Len()), english.Count(radius, "move"), centre)
	p.Depth = p.Depths()
	if s.Stage == nil && s.Game == nil {
		p.Flow = diagram.Free
	}
	p.mark(path)
	return p, nil
}

// state shows the state with a label or, without one, the start.
func (s showing[S]) state(label string) (*Part[S], error) {
	centres, caption := s.Space.Starts, "The start"
	if label != "" {
		found, err := s.find(label)
		if err != nil {
			return nil, err
		}
		centres, caption = []S{found}, "The "+s.Noun+" "+s.name(found)
	} else if len(centres) != 1 {
		return nil, remedy.By("around", fmt.Errorf("there is no one start, so a state view needs a %s to show", s.Noun))
	}
	graph, states, err := stategraph.Around(s.ctx, s.from(centres...), 0, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.part(State, graph, states)
	p.Caption = caption
	return p, nil
}

// find returns the state with the given label.
func (s showing[S]) find(label string) (found S, err error) {
	if s.Parse != nil {
		if found, err = s.Parse(label); !errors.Is(err, errors.ErrUnsupported) {
			return found, err
		}
	}
	search := s.seeking(func(state S) bool { return s.Label(state) == label })
	path, err := stategraph.Solve(s.ctx, search, s.limits)
	if err == nil {
		return path.States[len(path.Moves)], nil
	} else if !isUnsolvable(err) {
		return found, err
	}
	_, states, _ := stategraph.Explore(s.ctx, search, s.limits) // no larger than the search just made
	labels := make([]string, len(states))
	for i, state := range states {
		labels[i] = s.Label(state)
	}
	return found, suggest.Unknown(s.Noun, label, labels)
}

package puzzles

import (
	"context"
	"errors"
	"fmt"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// nearView shows what lies within some moves of the state with a label or, without one, of the solution or the start.
func (s viewer[S]) nearView(radius int, label string) (*Graph, error) {
	var path stategraph.Path[S]
	centres, centre := s.space.Starts, "the start"
	switch {
	case label != "":
		found, err := s.find(label)
		if err != nil {
			return nil, err
		}
		centres, centre = []S{found}, s.name(found)
	case s.space.HasGoal():
		var err error
		if path, err = s.route(); err == nil {
			centres, centre = path.States, "the solution"
		} else if !isUnsolvable(err) {
			return nil, err
		}
	case len(centres) != 1:
		return nil, note.Hint("around", fmt.Errorf("a near view of this graph needs a %s for its centre", s.Noun))
	}
	graph, states, err := stategraph.Around(s.ctx, s.spaceFrom(centres...), radius, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.newGraph(NearView, graph, states)
	p.Caption = fmt.Sprintf("The %s within %s of %s; any farther are left out", s.describe().counted(p.Len()), english.Count(radius, "move"), centre)
	p.Depth = p.Depths()
	if s.Stage == nil && s.game == nil {
		p.Flow = picture.Free
	}
	s.markRoute(p, path)
	return p, nil
}

// stateView shows the state with a label or, without one, the start.
func (s viewer[S]) stateView(label string) (*Graph, error) {
	centres, caption := s.space.Starts, "The start"
	if label != "" {
		found, err := s.find(label)
		if err != nil {
			return nil, err
		}
		centres, caption = []S{found}, "The "+s.Noun+" "+s.name(found)
	} else if len(centres) != 1 {
		return nil, note.Hint("around", fmt.Errorf("there is no one start, so a state view needs a %s to show", s.Noun))
	}
	graph, states, err := stategraph.Around(s.ctx, s.spaceFrom(centres...), 0, s.limits)
	if err != nil {
		return nil, err
	}
	p := s.newGraph(StateView, graph, states)
	p.Caption = caption
	return p, nil
}

// find returns the state with the given label.
func (s viewer[S]) find(label string) (found S, err error) {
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

// Opening builds a NearView of a few hundred states round the start, without
// solving or valuing anything. It is therefore quick for a puzzle of any size.
func (p *Puzzle) Opening(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return p.engine.openingView(ctx, limits)
}

func (t typed[S]) openingView(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	const mostStates, farthest = 500, 40
	if len(t.space.Starts) == 0 {
		return nil, fmt.Errorf("there is no %s to start from", t.Noun)
	}
	sp, radius := t.spaceFrom(t.space.Starts[0]), 1
	graph, states, err := stategraph.Around(ctx, sp, radius, limits)
	for ; err == nil && radius < farthest; radius++ {
		wider, more, err := stategraph.Around(ctx, sp, radius+1, limits.Within(mostStates))
		if isLimit(err) || err == nil && len(more) == len(states) {
			break
		} else if err != nil {
			return nil, err
		}
		graph, states = wider, more
	}
	if err != nil {
		return nil, err
	}
	p := t.newGraph(NearView, graph, states)
	p.Caption = fmt.Sprintf("The %s within %s of the start", t.describe().counted(p.Len()), english.Count(radius, "move"))
	p.Depth, p.Flow = p.Depths(), picture.Free
	if t.game != nil {
		p.appraisal = chances(t.space, graph, states)
	}
	return p, nil
}

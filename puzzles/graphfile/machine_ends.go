package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/graphfile/internal/statechart"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// chooseEnds takes the ends that the user names, or else the machine's own.
func (m *machine) chooseEnds(sp *stategraph.Space[configuration], o Options) (err error) {
	if o.From != "" {
		sp.Starts, err = m.named(o.From)
	} else {
		sp.Starts, err = m.Starts()
	}
	if err == nil && o.To != "" {
		sp.Goal, err = m.holding(o.To)
	} else if m.HasEnd() {
		sp.Goal = m.IsDone
	}
	if err != nil {
		return err
	}
	if sp.Starts == nil {
		if err := m.doWithoutStart(sp, o); err != nil {
			return err
		}
	} else {
		sp.Others = slices.Concat(sp.Starts, m.seeds)
	}
	m.file.noteEnds(o)
	return nil
}

// doWithoutStart treats a machine that marks none as a graph is treated: by default, every state is one.
func (m *machine) doWithoutStart(sp *stategraph.Space[configuration], o Options) error {
	if o.To != "" && !o.Anywhere {
		return needsStart("state")
	}
	all, err := m.all()
	if all == nil {
		return cmp.Or(err, note.Hint("from", errors.New("the machine marks no start, and has too many states to begin at them all")))
	}
	sp.Starts, sp.Others = all, all
	switch {
	case o.Anywhere:
		sp.Others = slices.Concat(all, m.seeds)
	case sp.Goal != nil:
		if only := m.guessStart(all); only != nil {
			sp.Starts = only
		} else {
			sp.Goal = nil
		}
	}
	return nil
}

// guessStart returns the only state that no other leads to, for a machine that marks its goals alone.
func (m *machine) guessStart(all []configuration) []configuration {
	isEntered := map[configuration]bool{}
	for _, from := range all {
		for _, move := range m.moves(from) {
			isEntered[move.To] = isEntered[move.To] || move.To != from
		}
	}
	entered := each.Of(all, func(c configuration) bool { return isEntered[c] })
	only := m.file.onlySource(entered, "state", func(i int) string { return m.Label(all[i]) })
	return each.Of(only, func(i int) configuration { return all[i] })
}

func (m *machine) selection(name string) (statechart.Selection, error) {
	return m.Select(name, func(name string) (*statechart.State, error) {
		node, err := m.file.find(name)
		if err != nil {
			return nil, err
		}
		return m.states[m.file.Nodes[node].Name], nil
	})
}

// holding returns the test of whether a name picks out a state.
func (m *machine) holding(name string) (func(configuration) bool, error) {
	selection, err := m.selection(name)
	return selection.Has, err
}

// named returns the state whose label a name is, or else all those that hold what it names.
func (m *machine) named(name string) ([]configuration, error) {
	selection, err := m.selection(name)
	if err != nil {
		return nil, err
	}
	whole, isWhole := selection.Whole()
	if isWhole && (selection.IsExact() || !m.Remembers()) {
		return []configuration{whole}, nil
	}
	all, err := m.all()
	switch held := slices.DeleteFunc(slices.Clone(all), func(c configuration) bool { return !selection.Has(c) }); {
	case err != nil:
		return nil, err
	case isWhole && (len(held) == 0 || slices.Contains(held, whole)):
		return []configuration{whole}, nil
	case all == nil:
		return nil, fmt.Errorf("the machine has too many states to find all that hold %s: name one state in each region, with commas between", english.Excerpt(name))
	case len(held) == 0:
		return nil, fmt.Errorf("the machine is never in %s", english.Excerpt(name))
	default:
		return held, nil
	}
}

func (m *machine) parse(name string) (configuration, error) {
	found, err := m.named(name)
	if err != nil {
		return "", err
	}
	if len(found) > 1 {
		return "", fmt.Errorf("%s could be any of %s, such as %s or %s", english.Excerpt(name), english.Count(len(found), "state"),
			english.Excerpt(m.Label(found[0])), english.Excerpt(m.Label(found[1])))
	}
	return found[0], nil
}

package statechart

import "slices"

// A survey explores a machine, as far as it can without keeping a user waiting.
type survey struct {
	*Machine
	all []Configuration
	met map[Configuration]bool
	// novel and stale hold those yet to be expanded, by whether they showed a state for the first time.
	novel, stale []Configuration
	unseen       map[*State]bool
	movesLeft    int
}

func (m *Machine) newSurvey() *survey {
	const mostMoves, perArrow = 200_000, 50
	s := &survey{Machine: m, met: map[Configuration]bool{}, unseen: map[*State]bool{}, movesLeft: mostMoves + perArrow*len(m.Transitions)}
	for _, n := range m.nodes {
		if n.children == nil && !n.Kind.IsPseudo() {
			s.unseen[n.State] = true
		}
	}
	return s
}

func (s *survey) add(c Configuration) {
	if s.met[c] {
		return
	}
	s.met[c], s.all = true, append(s.all, c)
	before := len(s.unseen)
	for _, state := range s.Innermost(c) {
		delete(s.unseen, state)
	}
	if len(s.unseen) < before {
		s.novel = append(s.novel, c)
	} else {
		s.stale = append(s.stale, c)
	}
}

// explore follows moves from some configurations until there are no more, or it has seen enough.
// It reports whether that was so before its allowance ran out.
func (s *survey) explore(from []Configuration, enough func() bool) (finished bool, err error) {
	for _, c := range from {
		s.add(c)
	}
	for len(s.novel)+len(s.stale) > 0 && !enough() {
		queue := &s.novel
		if len(s.novel) == 0 {
			queue = &s.stale
		}
		moves, err := s.Moves((*queue)[0])
		if *queue, s.movesLeft = (*queue)[1:], s.movesLeft-len(moves); err != nil || s.movesLeft < 0 {
			return false, err
		}
		for _, move := range moves {
			s.add(move.To)
		}
	}
	return true, nil
}

// Seeds returns configurations from which every state is reached: the starts, and one that
// enters each state that those do not lead to. In a machine too large to tell, it gives up looking.
func (m *Machine) Seeds() ([]Configuration, error) {
	seeds, err := m.Starts()
	if err != nil {
		return nil, err
	}
	s := m.newSurvey()
	hasSeenAll := func() bool { return len(s.unseen) == 0 }
	finished, err := s.explore(seeds, hasSeenAll)
	for _, state := range m.States {
		if !finished || !s.unseen[state] {
			continue
		}
		more, failure := m.Entering(state)
		if failure != nil {
			return nil, failure
		}
		seeds = append(seeds, more...)
		finished, err = s.explore(more, hasSeenAll)
	}
	return seeds, err
}

// Reachable returns all that some configurations lead to, in the file's order of
// their states, or nil if they are too many to list before a search has begun.
func (m *Machine) Reachable(from []Configuration) ([]Configuration, error) {
	s := m.newSurvey()
	if finished, err := s.explore(from, func() bool { return false }); !finished {
		return nil, err
	}
	slices.SortStableFunc(s.all, func(a, b Configuration) int {
		return slices.CompareFunc(m.unpack(a).leaves, m.unpack(b).leaves, inDocumentOrder)
	})
	return s.all, nil
}

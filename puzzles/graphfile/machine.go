package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/statechart"
	"example.com/wend/stategraph"
)

type configuration = statechart.Configuration

// A machine is a statechart that can be walked. A state is a configuration.
type machine struct {
	*statechart.Machine
	// file has a node for each of the chart's named states, and an edge for each of its arrows.
	file   *walkable
	states map[string]*statechart.State // by ID
	// seeds lead to every state, and all returns those unless they are too many.
	seeds []configuration
	all   func() ([]configuration, error)
	// backward holds the moves turned round, if the user wants them undirected.
	backward map[configuration][]statechart.Move
	// recent saves working out a state's moves again for the name or the cost of each.
	recent atomic.Pointer[expansion]

	mu      sync.Mutex
	failure error
}

type expansion struct {
	from  configuration
	moves []statechart.Move
}

func newMachine(file *walkable) (*machine, error) {
	compiled, err := statechart.Compile(file.Chart)
	if err != nil {
		return nil, err
	}
	m := &machine{Machine: compiled, file: file, states: map[string]*statechart.State{}}
	for _, s := range m.States {
		m.states[s.ID] = s
	}
	m.all = sync.OnceValues(func() ([]configuration, error) { return m.Reachable(m.seeds) })
	m.seeds, err = m.Seeds()
	return m, err
}

func newMachineRules(file *walkable, o Options) (r puzzles.Rules[configuration], err error) {
	m, err := newMachine(file)
	if err != nil {
		return r, err
	}
	r = puzzles.Rules[configuration]{
		Title: cmp.Or(file.Title, o.Title),
		Space: stategraph.Space[configuration]{Kind: stategraph.Directed, Next: m.next, Err: m.err},
		Label: m.Label, Parse: m.parse,
		MoveName: func(move stategraph.Transition[configuration]) string { return m.move(move).Name() },
		Notation: puzzles.Notation[configuration]{
			Select:  m.holding,
			Aliases: func(move stategraph.Transition[configuration]) []string { return m.aliases(m.move(move)) },
		},
		Appearance: puzzles.Appearance[configuration]{Flow: file.Flow, Attributes: sync.OnceValue(m.attributes)},
		Source:     puzzles.Source[configuration]{Imported: true, Heading: &file.Title},
	}
	if file.hasLabels() {
		r.Text = m.Text
	}
	if file.WriteBack != nil {
		r.WriteDOT = m.writeBack
	}
	if err := m.weigh(&r.Space); err != nil {
		return r, err
	}
	if err := m.chooseEnds(&r.Space, o); err != nil {
		return r, err
	}
	if file.Direction == network.TwoWay {
		r.Space.Kind = stategraph.Reversible
		if err := m.turnMovesRound(r.Space.Others); err != nil {
			return r, err
		}
	}
	r.Heuristic, err = m.heuristic(&r.Space, o)
	r.Notes, r.Nesting = file.Notes, m.nesting(r.Space)
	return r, err
}

func (m *machine) moves(from configuration) []statechart.Move {
	if recent := m.recent.Load(); recent != nil && recent.from == from {
		return recent.moves
	}
	moves, err := m.Moves(from)
	if err != nil {
		m.fail(err)
	}
	moves = append(moves, m.backward[from]...)
	m.recent.Store(&expansion{from, moves})
	return moves
}

func (m *machine) move(move stategraph.Transition[configuration]) statechart.Move {
	return m.moves(move.From)[move.Index]
}

func (m *machine) next(dst []configuration, from configuration) []configuration {
	return each.Append(dst, m.moves(from), func(move statechart.Move) configuration { return move.To })
}

// fail keeps the least of the errors, so that which it is does not depend on the workers' timing.
func (m *machine) fail(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure == nil || err.Error() < m.failure.Error() {
		m.failure = err
	}
}

func (m *machine) err() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.failure
}

// aliases lets a player type just the event, without a guard or an action.
func (*machine) aliases(move statechart.Move) []string {
	if move.Event == "" || move.Event == move.Name() {
		return nil
	}
	return []string{move.Event}
}

// turnMovesRound lets every move be made backwards, for which all must be known.
func (m *machine) turnMovesRound(seeds []configuration) error {
	all, err := m.Reachable(seeds)
	if all == nil {
		return cmp.Or(err, errors.New("the machine has too many states for its moves to be followed backwards"))
	}
	backward := map[configuration][]statechart.Move{}
	for _, from := range all {
		for _, move := range m.moves(from) {
			if to := move.To; to != from {
				move.To = from
				backward[to] = append(backward[to], move)
			}
		}
	}
	m.backward = backward
	m.recent.Store(nil)
	return nil
}

// nodesOf returns the file's nodes for a configuration's innermost states.
func (m *machine) nodesOf(c configuration) []int {
	return each.Of(m.Innermost(c), func(s *statechart.State) int {
		node, _ := m.file.Find(s.ID)
		return int(node)
	})
}

// edgesOf returns the file's edges for the arrows that a move follows.
func (m *machine) edgesOf(move statechart.Move) (edges []int32) {
	for _, t := range move.Transitions() {
		if edge, ok := m.file.EdgeOf(t); ok {
			edges = append(edges, edge)
		}
	}
	return edges
}

// weigh adds the costs or the odds, if they were asked for. A move costs as much as all its arrows together.
func (m *machine) weigh(sp *stategraph.Space[configuration]) error {
	numbers, err := m.file.Weigh()
	switch {
	case numbers == nil || err != nil:
	case m.file.AreOdds:
		sp.Weight = func(move stategraph.Transition[configuration]) float64 {
			if edges := m.edgesOf(m.move(move)); len(edges) == 1 {
				return numbers[edges[0]]
			} else if len(m.moves(move.From)) > 1 {
				m.fail(fmt.Errorf("a move from %s follows %s between states, so it has no one chance", m.Label(move.From), english.Count(len(edges), "arrow")))
			}
			return 1
		}
	default:
		sp.Cost = func(move stategraph.Transition[configuration]) (total float64) {
			for _, edge := range m.edgesOf(m.move(move)) {
				total += numbers[edge]
			}
			return total
		}
	}
	return err
}

// heuristic takes the greatest of the innermost states' estimates. Their sum could be too high, since one event may move them all.
func (m *machine) heuristic(sp *stategraph.Space[configuration], o Options) (h puzzles.Heuristic[configuration], err error) {
	if o.Estimate == "" && o.EstimateTable == nil {
		return h, nil
	}
	// A goal needs no estimate, and nor does a state that is never innermost.
	for i, v := range m.file.Nodes {
		s := m.states[v.Name]
		isGoal := func() bool {
			entries, _ := m.Entering(s)
			return slices.ContainsFunc(entries, sp.IsGoal)
		}
		m.file.Nodes[i].Goal = s.Kind.IsPseudo() || s.Kind == statechart.Compound || s.Kind == statechart.Parallel || isGoal()
	}
	byNode, err := m.file.heuristic(o)
	h.Name, h.Of = byNode.Name, func(c configuration) float64 { return slices.Max(each.Of(m.nodesOf(c), byNode.Of)) }
	return h, err
}

// attributes gives a configuration the values that its innermost states have.
func (m *machine) attributes() map[string]func(configuration) string {
	attributes := map[string]func(configuration) string{}
	for name, of := range m.file.attributes() {
		attributes[name] = func(c configuration) string {
			values := slices.DeleteFunc(each.Of(m.nodesOf(c), of), func(value string) bool { return value == "" })
			return strings.Join(slices.Compact(values), ", ")
		}
	}
	return attributes
}

// writeBack shows each of the file's states that is in any of the view's, and marks it as a dead end only if all those are.
func (m *machine) writeBack(w io.Writer, view *puzzles.Graph, states []configuration, marks puzzles.DOTMarks) error {
	part := network.Part{Nodes: make([]network.Showing, len(m.file.Nodes)), Edges: make([]network.Showing, len(m.file.Edges)), DOTMarks: marks}
	for at, c := range states {
		for _, node := range m.nodesOf(c) {
			showing := &part.Nodes[node]
			showing.Shown, showing.DeadEnd = true, view.IsDeadEnd(at) && (showing.DeadEnd || !showing.Shown)
		}
	}
	for _, step := range view.Solution {
		for _, node := range slices.Concat(m.nodesOf(states[step.From]), m.nodesOf(states[step.To])) {
			part.Nodes[node].OnRoute = true
		}
		for _, edge := range m.edgesOf(m.moves(states[step.From])[step.Move]) {
			part.Edges[edge].OnRoute = true
		}
	}
	m.file.WriteBack(w, part)
	return nil
}

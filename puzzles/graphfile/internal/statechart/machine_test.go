package statechart_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles/graphfile/internal/statechart"
)

// A maker makes a random chart.
type maker struct {
	*statechart.Chart
	*rand.Rand
}

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func (m maker) actions() []statechart.Action {
	if !m.Executable || m.IntN(8) > 0 {
		return nil
	}
	return []statechart.Action{{Raise: pick(m.Rand, "a", "a.x", "b", "c")}}
}

func (m maker) add(parent *state, kind statechart.Kind) *state {
	return m.Add(state{ID: fmt.Sprint("s", len(m.States)), Kind: kind, Parent: parent})
}

// addWithin fills a state, and returns all the states that it put there.
func (m maker) addWithin(parent *state, depth int) (within []*state) {
	for i := range 2 + m.IntN(2) {
		kind := statechart.Atomic
		if depth > 0 {
			kind = pick(m.Rand, statechart.Atomic, statechart.Compound, statechart.Compound, statechart.Parallel)
		}
		if parent.Kind == statechart.Compound && i > 0 && m.IntN(6) == 0 {
			kind = statechart.Final
		}
		s := m.add(parent, kind)
		s.OnEntry, s.OnExit, within = m.actions(), m.actions(), append(within, s)
		if kind == statechart.Compound || kind == statechart.Parallel {
			within = append(within, m.addWithin(s, depth-1-m.IntN(2))...)
		}
	}
	first := pick(m.Rand, within...)
	if parent != m.Root() && m.IntN(2) == 0 {
		h := m.add(parent, pick(m.Rand, statechart.ShallowHistory, statechart.DeepHistory))
		m.Transitions = append(m.Transitions, &transition{Source: h, Targets: []*state{pick(m.Rand, within...)}})
		first = pick(m.Rand, first, first, h)
	}
	if parent.Kind == statechart.Compound {
		m.AddInitial(parent, 0, first)
		m.Transitions[len(m.Transitions)-1].Actions = m.actions()
	}
	return within
}

func randomChart(seed uint64) *statechart.Chart {
	m := maker{statechart.New(), rand.New(rand.NewPCG(seed, 0))}
	m.Executable = seed%2 == 0
	states := m.addWithin(m.Root(), 3)
	histories := naive{Chart: m.Chart}.where(isHistory)
	for range len(states) + 2 {
		t := &transition{Source: pick(m.Rand, states...), Guard: pick(m.Rand, "", "", "g"), Internal: m.IntN(3) == 0, Actions: m.actions()}
		t.Events = pick(m.Rand, []string{"a"}, []string{"b"}, []string{"c"}, []string{"a.x"}, []string{"b", "c"}, []string{"d"}, nil)
		if m.Executable && m.IntN(6) == 0 {
			t.Events = []string{pick(m.Rand, "*", "done.state."+t.Source.ID, "done.state")}
		}
		switch target, other := pick(m.Rand, states...), pick(m.Rand, states...); {
		case m.IntN(12) == 0:
		case len(histories) > 0 && m.IntN(3) == 0:
			t.Targets = []*state{pick(m.Rand, histories...)}
		case statechart.CanCoexist(target, other) && !target.Holds(other) && !other.Holds(target):
			t.Targets = []*state{target, other}
		default:
			t.Targets = []*state{target}
		}
		if t.Source.Kind != statechart.Final && !isUnsettled(t) {
			m.Transitions = append(m.Transitions, t)
		}
	}
	return m.Chart
}

// isUnsettled picks out the transitions to a parallel state's history from within it. The W3C's
// algorithm finds their domain once before that history is overwritten and once after, and the two may differ.
func isUnsettled(t *transition) bool {
	return t.Targets != nil && isHistory(t.Targets[0]) && t.Targets[0].Parent.Kind == statechart.Parallel && isBelow(t.Source, t.Targets[0].Parent)
}

// A pair is where each of the two interpreters may be after the same moves.
type pair struct {
	theirs map[string]naive
	ours   map[statechart.Configuration]bool
}

func (p pair) key() string {
	return fmt.Sprintf("%q %q", slices.Sorted(maps.Keys(p.theirs)), slices.Sorted(maps.Keys(p.ours)))
}

// isSmall keeps the test quick, and away from machines that raise events without end.
func (p pair) isSmall() bool {
	return len(p.theirs) < 4 && !slices.ContainsFunc(slices.Collect(maps.Values(p.theirs)), func(n naive) bool { return len(n.queue) > 6 })
}

// after returns the pairs that follow, by the event and the states that it leads to.
func (p pair) after(m *statechart.Machine) (map[string]pair, error) {
	next := map[string]pair{}
	at := func(event string, leaves []*state) pair {
		move := event + ">" + ids(leaves)
		if _, met := next[move]; !met {
			next[move] = pair{map[string]naive{}, map[statechart.Configuration]bool{}}
		}
		return next[move]
	}
	for _, from := range p.theirs {
		for event, states := range from.moves() {
			for _, to := range states {
				at(event, to.leaves()).theirs[to.key()] = to
			}
		}
	}
	for from := range p.ours {
		moves, err := m.Moves(from)
		if err != nil {
			return nil, err
		}
		for _, move := range moves {
			at(move.Event, m.Innermost(move.To)).ours[move.To] = true
		}
	}
	return next, nil
}

func TestAMachineHasTheRunsOfANaiveInterpreter(t *testing.T) {
	const charts, mostPairs = 200, 25
	compared := 0
	for seed := range uint64(charts) {
		chart := randomChart(seed)
		m, err := statechart.Compile(chart)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		before := naive{chart, map[*state]bool{}, map[*state][]*state{}, nil}
		start := before.microstep([]*transition{before.initialOf(chart.Root())})
		starts, err := m.Starts()
		if err != nil || len(starts) != 1 || ids(m.Innermost(starts[0])) != ids(start.leaves()) {
			t.Fatalf("seed %d: the starts are %q (%v), not %s", seed, starts, err, start.key())
		}
		pairs, met := []pair{{map[string]naive{"": start}, map[statechart.Configuration]bool{starts[0]: true}}}, map[string]bool{}
		for i := 0; i < min(len(pairs), mostPairs); i++ {
			next, err := pairs[i].after(m)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for _, move := range slices.Sorted(maps.Keys(next)) {
				p := next[move]
				if compared++; len(p.theirs) == 0 || len(p.ours) == 0 {
					t.Fatalf("seed %d: only one has the move %s, from %s to %s", seed, move, pairs[i].key(), p.key())
				}
				if !met[p.key()] && p.isSmall() {
					met[p.key()], pairs = true, append(pairs, p)
				}
			}
		}
	}
	if compared < 10*charts {
		t.Errorf("only %d moves were compared", compared)
	}
}

func TestALabelNamesItsConfigurationAlone(t *testing.T) {
	remembering := 0
	for seed := range uint64(200) {
		chart := randomChart(seed)
		m, _ := statechart.Compile(chart)
		find := func(id string) (*state, error) {
			if i := slices.IndexFunc(chart.States, func(s *state) bool { return s.ID == id }); i >= 0 {
				return chart.States[i], nil
			}
			return nil, fmt.Errorf("no %s", id)
		}
		c, _ := m.Starts()
		for i := 0; i < min(len(c), 30); i++ {
			label := m.Label(c[i])
			selection, err := m.Select(label, find)
			if whole, ok := selection.Whole(); err != nil || !ok || whole != c[i] || !selection.Has(c[i]) {
				t.Fatalf("seed %d: %s reads as %s (%v)", seed, label, m.Label(whole), err)
			}
			if strings.Contains(label, " was ") {
				remembering++
			}
			moves, _ := m.Moves(c[i])
			for _, move := range moves {
				if !slices.Contains(c, move.To) {
					c = append(c, move.To)
				}
			}
		}
	}
	if remembering == 0 {
		t.Error("no label had any history in it")
	}
}

// A process is states in series and in parallel, drawn with bars and no regions.
type process struct {
	*statechart.Builder
	*rand.Rand
	count int
}

func (p *process) add(kind statechart.Kind) string {
	p.count++
	s := p.Declare(fmt.Sprint("s", p.count))
	s.Kind = kind
	return s.ID
}

// draw adds a part, and returns its ends and the number of its configurations.
func (p *process) draw(depth int) (first, last string, configurations int) {
	switch {
	case depth == 0 || p.IntN(5) == 0:
		first = p.add(statechart.Atomic)
		return first, first, 1
	case p.IntN(2) == 0:
		first, before, some := p.draw(depth - 1)
		between := p.add(statechart.Atomic)
		after, last, more := p.draw(depth - 1)
		p.Arrow(before, between, "")
		p.Arrow(between, after, "")
		return first, last, some + 1 + more
	}
	first, last, configurations = p.add(statechart.Bar), p.add(statechart.Bar), 1
	for range 2 + p.IntN(2) {
		begin, end, some := p.draw(depth - 1)
		p.Arrow(first, begin, "")
		p.Arrow(end, last, "")
		configurations *= some
	}
	return first, last, configurations
}

func TestTheBranchesOfForksMultiply(t *testing.T) {
	for seed := range uint64(100) {
		p := &process{Builder: statechart.NewBuilder(), Rand: rand.New(rand.NewPCG(seed, 0))}
		first, last, want := p.draw(3)
		if want > 500 {
			continue
		}
		p.Arrow("[*]", first, "")
		p.Arrow(last, "[*]", "")
		chart, err := p.Finish()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		m, err := statechart.Compile(chart)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		seeds, _ := m.Seeds()
		all, err := m.Reachable(seeds)
		done := slices.DeleteFunc(slices.Clone(all), func(c statechart.Configuration) bool { return !m.IsDone(c) })
		if len(seeds) != 1 || len(all) != want || len(done) != 1 {
			t.Errorf("seed %d: %d seeds lead to %d configurations (%v), not %d, and %d are done", seed, len(seeds), len(all), err, want, len(done))
		}
	}
}

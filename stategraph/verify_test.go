package stategraph_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/testenv"
	"example.com/wend/stategraph"
)

const processes = 3

// A model is a small random graph whose moves belong to processes. Sets of its nodes are bits.
type model struct {
	next, owner   [][]int // an owner of -1 is no process
	test, trigger uint
}

func newModel(seed uint64) model {
	random := rand.New(rand.NewPCG(seed, 2))
	n := 2 + random.IntN(7)
	m := model{next: make([][]int, n), owner: make([][]int, n), test: random.Uint() & random.Uint() &^ 1, trigger: random.Uint()}
	for node := range n {
		for range min(random.IntN(12), 1+random.IntN(4)) {
			m.next[node], m.owner[node] = append(m.next[node], random.IntN(n)), append(m.owner[node], random.IntN(processes+1)-1)
		}
	}
	return m
}

func has(set uint, node int) bool { return set>>node&1 == 1 }

func (m model) verify(t *testing.T, kind stategraph.PropertyKind, hasTrigger, isFair bool) stategraph.Verdict[int] {
	t.Helper()
	p := stategraph.Property[int]{Kind: kind, Test: func(s int) bool { return has(m.test, s) }}
	if hasTrigger {
		p.Trigger = func(s int) bool { return has(m.trigger, s) }
	}
	spec := stategraph.Specification[int]{Properties: []stategraph.Property[int]{p}}
	if isFair {
		spec.Processes = func(move stategraph.Transition[int]) []int {
			return slices.DeleteFunc([]int{m.owner[move.From][move.Index]}, func(owner int) bool { return owner < 0 })
		}
	}
	space := stategraph.Space[int]{Starts: []int{0}, Next: func(dst []int, s int) []int { return append(dst, m.next[s]...) }}
	verdicts, _, err := stategraph.Verify(t.Context(), space, spec, unlimited)
	if err != nil {
		t.Fatal(err)
	}
	path := verdicts[0].Counterexample
	for i, move := range path.Moves {
		if path.States[0] != 0 || m.next[path.States[i]][move] != path.States[i+1] {
			t.Fatalf("%v is no route", path)
		}
	}
	return verdicts[0]
}

// after returns the nodes within a set that one move leads to from some others.
func (m model) after(from, within uint) (to uint) {
	for node, row := range m.next {
		for _, next := range row {
			if has(from, node) {
				to |= 1 << next
			}
		}
	}
	return to & within
}

func (m model) closure(from, within uint) uint {
	for range m.next {
		from |= m.after(from, within)
	}
	return from
}

// distance returns the fewest moves to a node that passes a test, or -1.
func (m model) distance(test func(node int) bool) int {
	for moves, layer := 0, uint(1); moves < len(m.next); moves, layer = moves+1, m.after(layer, ^uint(0)) {
		for node := range m.next {
			if has(layer, node) && test(node) {
				return moves
			}
		}
	}
	return -1
}

func TestSafetyAndPossibilityAgreeWithFixedPoints(t *testing.T) {
	for seed := range uint64(1500) {
		m := newModel(seed)
		for kind, isBad := range map[stategraph.PropertyKind]func(int) bool{
			stategraph.Never:      func(node int) bool { return has(m.test, node) },
			stategraph.NeverStuck: func(node int) bool { return has(m.test, node) && m.after(1<<node, ^(1<<node)) == 0 },
			stategraph.Possible:   func(node int) bool { return m.closure(1<<node, ^uint(0))&m.test == 0 },
		} {
			v, want := m.verify(t, kind, false, false), m.distance(isBad)
			path := v.Counterexample.States
			if (v.Outcome == stategraph.Holds) != (want < 0) || len(path)-1 != want || want >= 0 && !isBad(path[want]) {
				t.Fatalf("seed %d, kind %d: got %+v, want %d moves", seed, kind, v, want)
			}
		}
	}
}

// isTourable reports whether a run can visit just these nodes for ever, or end at the only one.
func (m model) isTourable(set uint, isFair bool) bool {
	var served [processes]bool
	for node, row := range m.next {
		switch {
		case !has(set, node):
			continue
		case len(row) == 0:
			return set == 1<<node
		case m.closure(m.after(1<<node, set), set) != set:
			return false
		}
		for process := range served {
			served[process] = served[process] || !slices.Contains(m.owner[node], process)
		}
		for i, owner := range m.owner[node] {
			if owner >= 0 && has(set, row[i]) {
				served[owner] = true
			}
		}
	}
	return !isFair || !slices.Contains(served[:], false)
}

// canEvade tries every set of nodes as the one that a run stays in.
func (m model) canEvade(hasTrigger, isFair bool) bool {
	from := uint(1)
	if hasTrigger {
		from = m.closure(1, ^uint(0)) & m.trigger
	}
	unmet := m.closure(from&^m.test, ^m.test)
	for set := unmet; set > 0; set = (set - 1) & unmet {
		if m.isTourable(set, isFair) {
			return true
		}
	}
	return false
}

// evades reports whether a counterexample is what it claims to be.
func (m model) evades(v stategraph.Verdict[int], hasTrigger, isFair bool) bool {
	states := v.Counterexample.States
	last := states[len(states)-1]
	if hasTrigger && !has(m.trigger, states[v.Triggered]) || !hasTrigger && v.Triggered != 0 ||
		slices.ContainsFunc(states[v.Triggered:], func(node int) bool { return has(m.test, node) }) {
		return false
	}
	if v.Loop < 0 {
		return m.after(1<<last, ^(1<<last)) == 0
	}
	for process := 0; process < processes && isFair; process++ {
		served := false
		for i := v.Loop; i < len(states)-1; i++ {
			served = served || m.owner[states[i]][v.Counterexample.Moves[i]] == process || !slices.Contains(m.owner[states[i]], process)
		}
		if !served {
			return false
		}
	}
	return v.Triggered <= v.Loop && v.Loop < len(states)-1 && states[v.Loop] == last
}

func TestLivenessAgreesWithTryingEverySet(t *testing.T) {
	savedByFairness := 0
	for seed := range uint64(4000) {
		m, hasTrigger := newModel(seed), seed%2 == 0
		for _, isFair := range []bool{false, true} {
			v, want := m.verify(t, stategraph.Eventually, hasTrigger, isFair), m.canEvade(hasTrigger, isFair)
			isVacuous := hasTrigger && m.closure(1, ^uint(0))&m.trigger == 0
			if (v.Outcome == stategraph.Violated) != want || want && !m.evades(v, hasTrigger, isFair) || v.Vacuous != isVacuous {
				t.Fatalf("seed %d, fair %v: got %+v for %+v", seed, isFair, v, m)
			}
		}
		if m.canEvade(hasTrigger, false) && !m.canEvade(hasTrigger, true) {
			savedByFairness++
		}
	}
	if savedByFairness < 100 {
		t.Errorf("fairness decided only %d models", savedByFairness)
	}
}

// promela writes a model, all of whose moves belong to processes, with its property.
func (m model) promela() string {
	text := "byte s; bool tick;\n"
	for process := range processes {
		text += fmt.Sprintf("active proctype p%d() { do :: s == 255 -> skip", process)
		for node, row := range m.next {
			for i, to := range row {
				if m.owner[node][i] == process { // Spin passes over a step that changes nothing, so each is made to
					text += fmt.Sprintf(" :: d_step { s == %d; s = %d; tick = !tick }", node, to)
				}
			}
		}
		text += " od }\n"
	}
	return text + fmt.Sprintf("ltl { [] (((%d >> s) & 1) -> <> ((%d >> s) & 1)) }\n", m.trigger&255, m.test&255)
}

func TestLivenessAgreesWithSpin(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles a verifier for each model")
	}
	spin, gcc := testenv.Program(t, "spin"), testenv.Program(t, "gcc")
	// One model that holds, one that holds only if runs are fair, and one that does not.
	for seed, tried := uint64(0), map[[2]bool]bool{}; len(tried) < 3; seed++ {
		m, dir := newModel(seed), t.TempDir()
		for _, row := range m.owner {
			for i := range row {
				row[i] = max(row[i], 0)
			}
		}
		unfair, fair := m.verify(t, stategraph.Eventually, true, false), m.verify(t, stategraph.Eventually, true, true)
		holds := [2]bool{unfair.Outcome == stategraph.Holds, fair.Outcome == stategraph.Holds}
		if tried[holds] || fair.Vacuous || len(m.next) < 6 || m.distance(func(node int) bool { return node > 3 }) < 2 {
			continue
		}
		tried[holds] = true
		if err := os.WriteFile(filepath.Join(dir, "m.pml"), []byte(m.promela()), 0o666); err != nil {
			t.Fatal(err)
		}
		run := func(program string, args ...string) string {
			cmd := exec.CommandContext(t.Context(), program, args...)
			cmd.Dir = dir
			output, err := cmd.CombinedOutput()
			if err != nil {
				t.Fatalf("%s: %v: %s", program, err, output)
			}
			return string(output)
		}
		run(spin, "-a", "m.pml")
		run(gcc, "-w", "-DNOREDUCE", "-DNFAIR=3", "-o", "pan", "pan.c")
		for i, args := range [][]string{{"-w10", "-a"}, {"-w10", "-a", "-f"}} {
			if output := run(filepath.Join(dir, "pan"), args...); strings.Contains(output, "errors: 0") != holds[i] {
				t.Errorf("seed %d: wend says %v, and pan %v says\n%s", seed, holds[i], args, output)
			}
		}
	}
}

func TestALimitLeavesOpenAllButViolations(t *testing.T) {
	endless := stategraph.Space[int]{Starts: []int{1}, Next: func(dst []int, n int) []int { return append(dst, n+1, 2*n%1_000_003) }}
	is := func(wanted int) func(int) bool { return func(n int) bool { return n == wanted } }
	spec := stategraph.Specification[int]{Properties: []stategraph.Property[int]{
		{Kind: stategraph.Never, Test: is(777)}, {Kind: stategraph.Never, Test: is(-1)}, {Kind: stategraph.Eventually, Test: is(1)},
	}}
	first, states, err := stategraph.Verify(t.Context(), endless, spec, stategraph.Limits{States: 200_000, Workers: 1})
	if !errors.Is(err, stategraph.ErrLimit) || first[0].Outcome != stategraph.Violated || first[1].Outcome != stategraph.Undecided || first[2].Outcome != stategraph.Undecided {
		t.Errorf("got %+v, %v", first, err)
	}
	if again, met, _ := stategraph.Verify(t.Context(), endless, spec, stategraph.Limits{States: 200_000, Workers: 4}); met != states || !reflect.DeepEqual(again, first) {
		t.Errorf("four workers gave %+v after %d states, and one %+v after %d", again, met, first, states)
	}
	spec.Properties = spec.Properties[:1]
	if _, _, err := stategraph.Verify(t.Context(), endless, spec, unlimited); err != nil {
		t.Error(err)
	}
}

func TestALongLoopNeedsNoRecursion(t *testing.T) {
	const n = 300_000
	ring := stategraph.Space[int]{Starts: []int{0}, Next: func(dst []int, s int) []int { return append(dst, max((s+1)%n, 1)) }}
	verdicts, _, err := stategraph.Verify(t.Context(), ring, stategraph.Specification[int]{
		Properties: []stategraph.Property[int]{{Kind: stategraph.Eventually, Test: func(int) bool { return false }}},
		Processes:  func(stategraph.Transition[int]) []int { return []int{0} },
	}, unlimited)
	if v := verdicts[0]; err != nil || v.Loop != 1 || len(v.Counterexample.Moves) != n {
		t.Errorf("got a loop at %d of %d moves, %v", v.Loop, len(v.Counterexample.Moves), err)
	}
}

package report

import (
	"fmt"
	"slices"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A review is a survey in words, for whoever designed the puzzle.
type review struct {
	survey
	out    console.Printer
	depths []int
}

func newReview(s survey, out console.Printer) review { return review{s, out, s.Depths()} }

func (r review) write() {
	if r.HasGoal && r.found.Hardest < 0 {
		r.out.Section("No goal is among these " + r.Noun + "s, so every one is lost.")
	} else if r.HasGoal {
		r.bottlenecks()
		r.losses()
		r.hardest()
	}
	if !r.Reversible() { // where they are just the components
		r.components()
	}
	r.cycle()
	if !r.IsGame() {
		r.deadEnds()
	}
}

func (r review) bottlenecks() {
	isSolvable := slices.ContainsFunc(r.Goals(), func(node int) bool { return r.depths[node] != stategraph.Unreachable })
	switch count := len(r.found.Bottlenecks); {
	case !isSolvable:
		r.out.Section("Bottlenecks: none, since there is no solution.")
	case count == 0:
		r.out.Section("Bottlenecks: none. Any " + r.Noun + " between the start and a goal can be avoided.")
	default:
		r.out.Section("Bottlenecks: every solution passes through " + english.Count(count, r.Noun) + ".")
		r.states(r.found.Bottlenecks)
	}
}

func (r review) losses() {
	if r.found.Lost == 0 {
		r.out.Section("Lost " + r.Noun + "s: none. No move is fatal.")
		return
	}
	fatal := r.found.FatalMoves
	share := english.Rounded(100 * float64(r.found.Lost) / float64(r.Len()))
	r.out.Section(fmt.Sprintf("Lost %ss: %s of %s (%s%%) cannot reach a goal.", r.Noun, english.Number(r.found.Lost), english.Number(r.Len()), share))
	if fatal == nil {
		r.out.Line("No move is fatal: none leads to them from a %s that can be won.", r.Noun)
		return
	}
	r.out.Line("Fatal moves: %s, the earliest first.", english.Number(len(fatal)))
	r.list(len(fatal), func(i int) (int, []string) {
		arc := fatal[i]
		cells := []string{r.when(arc.From), r.name(arc.From), r.move(arc)}
		if to := r.name(arc.To); to != "" {
			cells = append(cells, "→ "+to)
		}
		return arc.From, cells
	})
}

func (r review) hardest() {
	r.out.Section(fmt.Sprintf("The hardest %s needs %s to reach a goal.", r.Noun, english.Count(r.found.HardestMoves, "move")))
	r.states([]int{r.found.Hardest})
}

func (r review) components() {
	all := r.found.Components
	knots := slices.DeleteFunc(slices.Clone(all), func(c puzzles.Component) bool { return c.States == 1 })
	heading := "Strong components: " + english.Number(len(all))
	switch alone := len(all) - len(knots); {
	case len(all) == 1:
		r.out.Section(heading + ". Every " + r.Noun + " leads to every other.")
		return
	case len(knots) == 0:
		r.out.Section(heading + ", each a single " + r.Noun + ".")
		return
	case alone > 0:
		heading += fmt.Sprintf(", counting %s on no cycle", english.Count(alone, r.Noun))
	}
	r.out.Section(heading + ". Within one, every " + r.Noun + " leads to every other.")
	r.list(len(knots), func(i int) (int, []string) {
		c, trap := knots[i], ""
		if c.Closed {
			trap = "no way out"
		}
		return c.First, []string{english.Count(c.States, r.Noun), r.when(c.First), r.name(c.First), trap}
	})
}

func (r review) cycle() {
	arcs, aside := r.found.Cycle, ""
	if r.Reversible() {
		aside = ", other than a move and its undoing"
	}
	if arcs == nil {
		r.out.Section("Cycles: none" + aside + ".")
		return
	}
	heading := "Shortest cycle: " + english.Count(len(arcs), "move") + aside + "."
	if !r.found.IsShortest {
		heading += " The graph is too large to rule out a shorter one."
	}
	r.out.Section(heading)
	r.list(len(arcs), func(i int) (int, []string) { return arcs[i].From, []string{r.name(arcs[i].From), r.move(arcs[i])} })
}

func (r review) deadEnds() {
	if r.found.DeadEnds == nil {
		r.out.Section("Dead ends: none. Every " + r.Noun + " that is no goal has a move.")
		return
	}
	r.out.Section("Dead ends: " + english.Count(len(r.found.DeadEnds), r.Noun) + " that no move changes.")
	r.states(r.found.DeadEnds)
}

func (r review) states(nodes []int) {
	r.list(len(nodes), func(i int) (int, []string) { return nodes[i], []string{r.when(nodes[i]), r.name(nodes[i])} })
}

// list writes the first of some items, each a node and a few words: over its board, or else in a row.
func (r review) list(count int, item func(i int) (node int, cells []string)) {
	var rows [][]string
	var boards []picture.Sketch
	for i := range min(count, r.limit) {
		node, cells := item(i)
		cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
		board := r.State(node).Sketch()
		if board == nil {
			rows = append(rows, append([]string{""}, cells...))
			continue
		}
		for _, cell := range slices.Backward(cells) {
			board = console.Captioned(cell, board)
		}
		boards = append(boards, board)
	}
	if boards != nil {
		r.out.Sketches(boards...)
	}
	r.out.Table(rows)
	if count > r.limit {
		r.out.Line("  and %s more (--limit)", english.Number(count-r.limit))
	}
}

// when says how soon a node can be reached, if play has a start.
func (r review) when(node int) string {
	switch depth := r.depths[node]; {
	case r.Starts() == r.Len() && r.Len() > 1:
		return ""
	case depth == stategraph.Unreachable:
		return "out of reach"
	case depth == 0:
		return "at the start"
	default:
		return "after " + english.Count(depth, "move")
	}
}

// name returns a node's label, or "" if its board will be shown instead.
func (r review) name(node int) string {
	if r.State(node).Sketch() != nil {
		return ""
	}
	return english.OneLine(r.label(node))
}

// move names a move, if its ends are not enough to tell it by.
func (r review) move(arc stategraph.Arc) string {
	name := r.MoveName(arc)
	if name == "" && r.name(arc.To) == "" {
		name = english.Shorten(r.label(arc.To))
	}
	if name == "" {
		return ""
	}
	return "then " + english.OneLine(name)
}

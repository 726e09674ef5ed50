// Package trace turns the events of a textbook search into the table that a student fills in.
package trace

import (
	"cmp"
	"maps"
	"slices"

	"example.com/wend/stategraph"
)

// mostListed is how many entries of a frontier a row holds.
const mostListed = 24

// A Row is the event of a node being taken, and what came of it.
type Row[S comparable] struct {
	stategraph.Event[S]
	Number int
	Bound  float64
	// Frontier holds the first of the Waiting nodes afterwards, in the order in which they would be taken.
	Frontier []stategraph.Event[S]
	Waiting  int
	Pruned   int
	// Doubt is what [Bounds.Note] says of its value.
	Doubt int
}

// A Table has a row for each of a search's first steps and, outside a game, for its last.
type Table[S comparable] struct {
	Rows []Row[S]
	// Taken counts the steps, Leaves the nodes of a game that were valued without
	// looking further, and Widest the most nodes that waited at once.
	Taken, Leaves, Widest int

	mostRows int
	latest   Row[S]
	isOpen   bool // the latest step has yet to get its frontier
	bound    float64
	// waiting holds the frontier, in full only while rows are wanted. rowOf finds the row of a game's node.
	waiting map[int]*stategraph.Event[S]
	rowOf   map[int]int
	bounds  Bounds[S]
}

// NewTable returns a table for so many first steps. The game may be nil.
func NewTable[S comparable](rows int, game *stategraph.Game[S]) *Table[S] {
	if rows == 0 { // there are no values to doubt
		game = nil
	}
	return &Table[S]{mostRows: rows, bounds: Bounds[S]{Game: game}, waiting: map[int]*stategraph.Event[S]{}, rowOf: map[int]int{}}
}

// Note takes the next event.
func (t *Table[S]) Note(e stategraph.Event[S]) {
	doubt := t.bounds.Note(e)
	switch e.Kind {
	case stategraph.Improved:
		delete(t.waiting, e.Replaces)
		t.wait(e)
	case stategraph.PutIn:
		t.wait(e)
	case stategraph.Skipped:
		delete(t.waiting, e.Node)
	case stategraph.Restarted:
		t.close(false)
		t.bound = e.Value
	case stategraph.Taken:
		t.close(false)
		delete(t.waiting, e.Node)
		t.Taken++
		t.latest, t.isOpen = Row[S]{Event: e, Number: t.Taken, Bound: t.bound}, true
	case stategraph.Cut:
		if row, ok := t.rowOf[e.Parent]; ok {
			t.Rows[row].Pruned++
		}
	case stategraph.Valued:
		if e.Node == t.latest.Node {
			t.Leaves++
		}
		t.close(false)
		if row, ok := t.rowOf[e.Node]; ok {
			t.Rows[row].Value, t.Rows[row].Doubt = e.Value, doubt
		}
	case stategraph.Found:
		t.close(true)
	}
}

func (t *Table[S]) wait(e stategraph.Event[S]) {
	t.waiting[e.Node] = nil
	if t.mostRows > 0 {
		t.waiting[e.Node] = new(e)
	}
	t.Widest = max(t.Widest, len(t.waiting))
}

// close gives the latest step its row, if it is to have one.
func (t *Table[S]) close(isLast bool) {
	if t.isOpen && (len(t.Rows) < t.mostRows || isLast && t.mostRows > 0) {
		entries := slices.SortedFunc(maps.Values(t.waiting), func(a, b *stategraph.Event[S]) int {
			return cmp.Or(cmp.Compare(a.Priority, b.Priority), a.Node-b.Node)
		})
		for _, e := range entries[:min(len(entries), mostListed)] {
			t.latest.Frontier = append(t.latest.Frontier, *e)
		}
		t.latest.Waiting = len(entries)
		t.rowOf[t.latest.Node], t.Rows = len(t.Rows), append(t.Rows, t.latest)
	}
	t.isOpen = false
}

package stategraph

import (
	"math"
	"slices"
)

// A depthFirstSearch is a textbook depth-first search. Its stack does what recursion would, at any depth.
type depthFirstSearch[S comparable] struct {
	*textbookSearch[S]
	onwards func([]Transition[S], S) []Transition[S]
	stack   []treeNode[S]
	route   []treeNode[S]
	buffer  []Transition[S]
	// closed holds every state taken or, for IDA*, only those on the route.
	closed map[S]bool
	// Nodes are cut beyond bound, and the least f among them is the next.
	bound, nextBound sum
}

func (l *textbookSearch[S]) depthFirst() (none Path[S], err error) {
	d := &depthFirstSearch[S]{textbookSearch: l, onwards: l.space.onwards(), closed: map[S]bool{}, nextBound: noWay.cost}
	for _, s := range l.space.Starts {
		if l.Method == IDAStar {
			d.nextBound.value = min(d.nextBound.value, l.Estimate(s))
		}
	}
	for {
		d.bound, d.nextBound = d.nextBound, noWay.cost
		if l.Method == IDAStar {
			l.tell(Restarted, Event[S]{Node: -1, Parent: -1, Value: d.bound.value})
		}
		before := l.taken
		switch found, err := d.round(); {
		case err != nil:
			return none, err
		case found:
			moves := make([]Transition[S], len(d.route)-1)
			for i, t := range d.route[1:] {
				moves[i] = t.Move
			}
			return l.space.pathAlong(d.route[0].State, moves), nil
		case math.IsInf(d.nextBound.value, 1):
			return none, &UnsolvableError{States: int(l.taken - before)}
		}
	}
}

func (d *depthFirstSearch[S]) key(s S) S {
	if identity := d.space.identity(); identity != nil {
		return identity(s)
	}
	return s
}

// round searches within the bound, and reports whether its route ends at a goal.
func (d *depthFirstSearch[S]) round() (found bool, err error) {
	d.backUpTo(0)
	for _, s := range d.space.Starts {
		d.offer(d.root(s))
	}
	slices.Reverse(d.stack)
	for len(d.stack) > 0 && err == nil {
		t := d.stack[len(d.stack)-1]
		d.stack = d.stack[:len(d.stack)-1]
		d.backUpTo(t.Depth)
		if d.closed[d.key(t.State)] {
			d.tell(Skipped, t.Event)
			continue
		}
		d.closed[d.key(t.State)], d.route = true, append(d.route, t)
		const bytesPerClosed = 32
		bytes := sizeOf[treeNode[S]]()*int64(cap(d.stack)+cap(d.route)) + (2*sizeOf[S]()+bytesPerClosed)*int64(len(d.closed))
		if err := d.take(t.Event, bytes); err != nil || d.isGoal(t.State) {
			return err == nil, err
		}
		err = d.expand(&t)
	}
	return false, err
}

func (d *depthFirstSearch[S]) backUpTo(depth int) {
	for i := depth; i < len(d.route) && d.Method == IDAStar; i++ {
		delete(d.closed, d.key(d.route[i].State))
	}
	d.route = d.route[:depth]
}

func (d *depthFirstSearch[S]) expand(t *treeNode[S]) error {
	first := len(d.stack)
	d.buffer = d.onwards(d.buffer[:0], t.State)
	for _, m := range d.buffer {
		child, err := d.child(t, m)
		if err != nil {
			return err
		}
		d.offer(child)
	}
	slices.Reverse(d.stack[first:])
	return nil
}

func (d *depthFirstSearch[S]) offer(t treeNode[S]) {
	t.Priority = -float64(t.Depth)
	switch f := t.cost.plus(sumOf(t.H)); {
	case d.closed[d.key(t.State)]:
		d.tell(Skipped, t.Event)
	case f.compare(d.bound) > 0:
		if f.compare(d.nextBound) < 0 {
			d.nextBound = f
		}
		d.tell(Cut, t.Event)
	default:
		d.stack = append(d.stack, t)
		d.tell(PutIn, t.Event)
	}
}

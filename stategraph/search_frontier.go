package stategraph

import "slices"

// A frontier is one side of a textbook search that takes nodes in order of priority.
type frontier[S comparable] struct {
	*textbookSearch[S]
	// moves appends the moves by which the tree grows from a state.
	moves func(dst []Transition[S], s S) []Transition[S]

	known   *index[S]
	latest  []int32 // by state: the entry that holds the route kept
	entries []entry[S]
	open    queue[queueEntry]
	buffer  []Transition[S]
	// reached, if set, is told of each route that is kept.
	reached func(s S, entry int32)
}

// An entry is a node that has been put in.
type entry[S comparable] struct {
	state       S
	node        int
	parent, id  int32
	move, depth int32
	cost        sum
	estimate    float64
}

type queueEntry struct {
	priority sum
	entry    int32
}

func (l *textbookSearch[S]) newFrontier(identity func(S) S, moves func([]Transition[S], S) []Transition[S]) *frontier[S] {
	return &frontier[S]{textbookSearch: l, moves: moves, known: newIndex(identity), open: queue[queueEntry]{before: func(a, b queueEntry) bool {
		order := a.priority.compare(b.priority)
		return order < 0 || order == 0 && a.entry < b.entry
	}}}
}

// onwards returns a function that appends the moves from a state.
func (sp *Space[S]) onwards() func([]Transition[S], S) []Transition[S] {
	var next []S
	return func(dst []Transition[S], from S) []Transition[S] {
		next = sp.Next(next[:0], from)
		for i, to := range next {
			dst = append(dst, Transition[S]{from, to, i})
		}
		return dst
	}
}

func (f *frontier[S]) priority(t *treeNode[S]) sum {
	switch f.Method {
	case BFS:
		return sum{value: float64(t.Depth)}
	case Greedy:
		return sum{value: t.H}
	case AStar:
		return t.cost.plus(sumOf(t.H))
	}
	return t.cost
}

// offer puts a node in, unless its state has a route that is to be kept.
func (f *frontier[S]) offer(t treeNode[S], parent int32) {
	id, isNew := f.known.add(t.State)
	kind, priority, at := PutIn, f.priority(&t), int32(len(f.entries))
	t.Priority = priority.value
	switch {
	case isNew:
		f.latest = append(f.latest, at)
	case f.Method == BFS || f.Method == Greedy || t.cost.compare(f.entries[f.latest[id]].cost) >= 0:
		f.tell(Skipped, t.Event)
		return
	default:
		kind, t.Replaces, f.latest[id] = Improved, f.entries[f.latest[id]].node, at
	}
	f.entries = extend(f.entries, entry[S]{t.State, t.Node, parent, id, int32(t.Move.Index), int32(t.Depth), t.cost, t.H})
	f.open.push(queueEntry{priority, at})
	f.tell(kind, t.Event)
	if f.reached != nil {
		f.reached(t.State, at)
	}
}

// peek returns the ticket that is next, and drops those that have been bettered.
func (f *frontier[S]) peek() (next queueEntry, ok bool) {
	for ; f.open.len() > 0; f.open.pop() {
		if next = f.open.items[0]; f.latest[f.entries[next.entry].id] == next.entry {
			return next, true
		}
	}
	return next, false
}

// node returns an entry as a node.
func (f *frontier[S]) node(at int32, backward bool) treeNode[S] {
	e := &f.entries[at]
	t := treeNode[S]{Event[S]{Node: e.node, Parent: -1, Depth: int(e.depth), State: e.state, Backward: backward, G: e.cost.value, H: e.estimate}, e.cost}
	if e.parent >= 0 {
		t.Parent, t.Move = f.entries[e.parent].node, Transition[S]{f.entries[e.parent].state, e.state, int(e.move)}
	}
	if backward {
		t.Move.From, t.Move.To = t.Move.To, t.Move.From
	}
	t.Priority = f.priority(&t).value
	return t
}

func (f *frontier[S]) expand(t *treeNode[S], at int32) error {
	f.buffer = f.moves(f.buffer[:0], t.State)
	for _, m := range f.buffer {
		child, err := f.child(t, m)
		if err != nil {
			return err
		}
		f.offer(child, at)
	}
	if len(f.entries) > maxIDs {
		return &LimitError{Limit: maxIDs, Need: int64(len(f.entries))}
	}
	return nil
}

func (f *frontier[S]) bytes() int64 {
	return f.known.bytes() + sizeOf[entry[S]]()*int64(cap(f.entries)) + sizeOf[queueEntry]()*int64(cap(f.open.items))
}

// lineage returns the root above an entry, and the moves between them, nearest the entry first.
func (f *frontier[S]) lineage(at int32, backward bool) (root S, moves []Transition[S]) {
	for ; f.entries[at].parent >= 0; at = f.entries[at].parent {
		moves = append(moves, f.node(at, backward).Move)
	}
	return f.entries[at].state, moves
}

func (l *textbookSearch[S]) byPriority() (none Path[S], err error) {
	f := l.newFrontier(l.space.identity(), l.space.onwards())
	for _, s := range l.space.Starts {
		f.offer(l.root(s), -1)
	}
	for _, ok := f.peek(); ok && err == nil; _, ok = f.peek() {
		at := f.open.pop().entry
		t := f.node(at, false)
		if err := l.take(t.Event, f.bytes()); err != nil {
			return none, err
		}
		if l.isGoal(t.State) {
			start, moves := f.lineage(at, false)
			slices.Reverse(moves)
			return l.space.pathAlong(start, moves), nil
		}
		err = f.expand(&t, at)
	}
	if err == nil {
		err = &UnsolvableError{States: f.known.len()}
	}
	return none, err
}

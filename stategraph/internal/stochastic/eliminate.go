package stochastic

import "slices"

// A system says that each node's value is the weighted mean of others' and of what lies outside. A loop changes no mean, so there are none.
type system[T any] struct {
	rows    []row[T]
	entries []entry[T]
}

type row[T any] struct {
	node       int32
	begin, end int32 // of its entries
	// outside is the weight of leaving the system, and gain the weighted sum of what that brings.
	outside, gain T
}

type entry[T any] struct {
	node   int32
	weight T
}

func (s *system[T]) entriesOf(r *row[T]) []entry[T] { return s.entries[r.begin:r.end] }
func (s *system[T]) reset()                         { s.rows, s.entries = s.rows[:0], s.entries[:0] }

func (s *system[T]) bytes() int64 {
	return int64(cap(s.rows))*sizeOf[row[T]]() + int64(cap(s.entries))*sizeOf[entry[T]]()
}

// An eliminator takes nodes out of a system, a round of unconnected ones at a time, by the method of Grassmann,
// Taksar and Heyman. It never subtracts, so an operation changes a row by no more than a rounding. By
// the matrix-tree theorem, that changes no value by more than two, however slowly the chain mixes.
type eliminator[T any] struct {
	arithmetic[T]
	zero T
	// left is what remains, and done has the rows that were taken out, as probabilities.
	left, next, done system[T]
	operations       int

	// By node: its place in done or else -1, where it is in the row being made, and the entries that name it.
	takenAt, slot, uses []int32
	order               []uint64
}

// evaluate finds the values under the present choices.
func (c *component[T]) evaluate() error {
	const (
		smallFill, smallWork = 20_000, 20_000_000 // within which any system is eliminated whole
		mostFill, mostWork   = 2, 60              // beyond those, for each entry at the start
	)
	e := &c.system
	c.setUp(e)
	size := len(e.left.entries)
	for len(e.left.rows) > 0 && len(e.left.entries) <= smallFill+mostFill*size && e.operations <= smallWork+mostWork*size {
		if !c.affords(4 * len(e.left.entries)) {
			return errTooLong
		} else if err := c.check(e.left.bytes() + e.next.bytes() + e.done.bytes()); err != nil {
			return err
		}
		e.takeCheapest(c.even)
		e.substitute()
	}
	c.noise = 8 * float64(e.operations+len(c.targets)) * c.rounding()
	if len(e.left.rows) > 0 {
		core, ok := any(c).(*component[wide])
		if !ok {
			return errTooLong
		} else if err := refineCore(core); err != nil {
			return err
		}
	}
	for i := len(e.done.rows) - 1; i >= 0; i-- {
		r := &e.done.rows[i]
		value := r.gain
		for _, entry := range e.done.entriesOf(r) {
			value = c.add(value, c.mul(entry.weight, c.values[entry.node]))
		}
		c.values[r.node] = value
	}
	return c.check(0)
}

// setUp writes the system of the present choices.
func (c *component[T]) setUp(e *eliminator[T]) {
	e.arithmetic, e.zero, e.operations = c.arithmetic, c.of(0), 0
	e.done.reset()
	e.next.reset()
	e.takenAt, e.slot, e.uses = filled(e.takenAt, c.len(), -1), filled(e.slot, c.len(), -1), filled(e.uses, c.len(), 0)
	for node := range c.len() {
		r := row[T]{node: node, begin: int32(len(e.next.entries)), outside: e.zero, gain: e.zero}
		begin, end := c.arcs(node, nobody)
		if c.turn[node] != Chance {
			begin, end = c.choice[node], c.choice[node]+1
		}
		for arc := begin; arc < end; arc++ {
			to, weight := c.targets[arc], c.weights[arc]
			if c.countsMoves {
				r.gain = c.add(r.gain, weight)
			}
			if c.isExit(to) {
				r.outside, r.gain = c.add(r.outside, weight), c.add(r.gain, c.mul(weight, c.values[to]))
			} else {
				e.put(&r, to, weight)
			}
		}
		e.endRow(r)
	}
	e.left, e.next = e.next, e.left
}

func filled(buffer []int32, size, value int32) []int32 {
	buffer = slices.Grow(buffer[:0], int(size))[:size]
	for i := range buffer {
		buffer[i] = value
	}
	return buffer
}

// put adds to a node's weight in the row that is being made.
func (e *eliminator[T]) put(r *row[T], node int32, weight T) {
	switch at := e.slot[node]; {
	case node == r.node:
	case at >= 0:
		e.next.entries[at].weight = e.add(e.next.entries[at].weight, weight)
	default:
		e.slot[node], e.uses[node] = int32(len(e.next.entries)), e.uses[node]+1
		e.next.entries = append(e.next.entries, entry[T]{node, weight})
	}
}

func (e *eliminator[T]) endRow(r row[T]) {
	r.end = int32(len(e.next.entries))
	for _, entry := range e.next.entriesOf(&r) {
		e.slot[entry.node] = -1
	}
	e.next.rows = append(e.next.rows, r)
}

// takeCheapest chooses, among the half of the rows that would add the fewest entries, some of which none names another.
func (e *eliminator[T]) takeCheapest(even T) {
	const isNamed = -1 // in uses, by a row that is taken
	e.order = e.order[:0]
	for i := range e.left.rows {
		r := &e.left.rows[i]
		fill := min(uint64(e.uses[r.node])*uint64(r.end-r.begin), 1<<31)
		e.order = append(e.order, fill<<32|uint64(i))
	}
	slices.Sort(e.order)
	median := e.order[len(e.order)/2] >> 32
	for _, key := range e.order {
		if key>>32 > median {
			break
		}
		r := &e.left.rows[uint32(key)]
		entries := e.left.entriesOf(r)
		if e.uses[r.node] == isNamed || slices.ContainsFunc(entries, func(x entry[T]) bool { return e.takenAt[x.node] >= 0 }) {
			continue
		}
		for _, entry := range entries {
			e.uses[entry.node] = isNamed
		}
		e.take(*r, entries, even)
	}
}

func (e *eliminator[T]) take(r row[T], entries []entry[T], even T) {
	if len(entries) == 0 && e.isZero(r.outside) { // play that comes here never leaves
		r.outside, r.gain = e.of(1), even
	}
	e.normalise(&r, entries)
	r.begin, r.end = int32(len(e.done.entries)), int32(len(e.done.entries)+len(entries))
	e.takenAt[r.node] = int32(len(e.done.rows))
	e.done.rows, e.done.entries = append(e.done.rows, r), append(e.done.entries, entries...)
}

// normalise turns a row's weights into probabilities.
func (e *eliminator[T]) normalise(r *row[T], entries []entry[T]) {
	total := r.outside
	for _, entry := range entries {
		total = e.add(total, entry.weight)
	}
	for i := range entries {
		entries[i].weight = e.quo(entries[i].weight, total)
	}
	r.outside, r.gain = e.quo(r.outside, total), e.quo(r.gain, total)
	e.operations += 2 * (len(entries) + 1)
}

// substitute puts the rows that have just been taken into the others.
func (e *eliminator[T]) substitute() {
	e.next.reset()
	for i := range e.left.rows {
		e.uses[e.left.rows[i].node] = 0
	}
	for _, r := range e.left.rows {
		if e.takenAt[r.node] >= 0 {
			continue
		}
		entries := e.left.entriesOf(&r)
		r.begin, e.operations = int32(len(e.next.entries)), e.operations+len(entries)
		for _, via := range entries {
			if e.takenAt[via.node] < 0 {
				e.put(&r, via.node, via.weight)
				continue
			}
			taken := &e.done.rows[e.takenAt[via.node]]
			for _, onward := range e.done.entriesOf(taken) {
				e.put(&r, onward.node, e.mul(via.weight, onward.weight))
			}
			if !e.isZero(taken.outside) || !e.isZero(taken.gain) {
				r.outside, r.gain = e.add(r.outside, e.mul(via.weight, taken.outside)), e.add(r.gain, e.mul(via.weight, taken.gain))
			}
			e.operations += int(taken.end-taken.begin) + 1
		}
		e.endRow(r)
	}
	e.left, e.next = e.next, e.left
}

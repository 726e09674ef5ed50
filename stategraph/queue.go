package stategraph

// A queue is a binary heap. Unlike container/heap, it does not box its items.
type queue[T any] struct {
	items  []T
	before func(a, b T) bool
}

func (q *queue[T]) len() int { return len(q.items) }

func (q *queue[T]) push(item T) {
	q.items = append(q.items, item)
	q.raise(len(q.items)-1, item)
}

// pop moves the gap at the top down to a leaf, and fills it with the last item,
// which seldom has far to rise.
func (q *queue[T]) pop() T {
	first, last := q.items[0], len(q.items)-1
	gap := 0
	for child := 1; child < last; child = 2*gap + 1 {
		if child+1 < last && q.before(q.items[child+1], q.items[child]) {
			child++
		}
		q.items[gap], gap = q.items[child], child
	}
	q.raise(gap, q.items[last])
	q.items = q.items[:last]
	return first
}

// raise puts an item in a gap, or as far above it as it belongs.
func (q *queue[T]) raise(gap int, item T) {
	for gap > 0 && q.before(item, q.items[(gap-1)/2]) {
		q.items[gap], gap = q.items[(gap-1)/2], (gap-1)/2
	}
	q.items[gap] = item
}

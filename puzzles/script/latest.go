package script

import (
	"slices"
	"sync"

	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/stategraph"
)

// A latest keeps the names, costs or weights of the moves of the state that each core last asked about.
// They are asked for one at a time, which would otherwise take a call of the script for each.
type latest[T any] struct{ sync.Pool }

type moveList[T any] struct {
	from  codec.Code
	items []T
}

// take returns a list that should be put back.
func (l *latest[T]) take() *moveList[T] {
	if list, ok := l.Get().(*moveList[T]); ok {
		return list
	}
	return new(moveList[T])
}

// ofMove returns a move's item, having first had the list filled if it is of another state.
func ofMove[S codec.State, T any](r runner[S], kept *latest[T], m stategraph.Transition[S], missing T, fill func(items *[]T)) T {
	list := kept.take()
	defer kept.Put(list)
	if from := codec.AppendCode(make(codec.Code, 0, 4), &r.store, m.From); list.from == nil || !slices.Equal(from, list.from) {
		list.from = append(list.from[:0], from...)
		fill(&list.items)
	}
	if m.Index >= len(list.items) {
		return missing
	}
	return list.items[m.Index]
}

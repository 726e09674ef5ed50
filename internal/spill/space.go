package spill

import (
	"reflect"
	"sync"
	"unsafe"

	"example.com/wend/internal/each"
)

// A Space is what a census needs of a puzzle's rules.
type Space[S comparable] struct {
	Starts []S
	Next   func(dst []S, s S) []S
	// Weigh returns the number of states that some states count for.
	Weigh func([]S) int64
	Reach Reach
	// Audit says not to trust [LastLayer]. If that is false, a census ends with a [OneWayError].
	Audit bool
	// Err reports a failure of the rules.
	Err func() error
}

// A Reach says which layers a move may lead back to.
type Reach int

// The reaches.
const (
	NoLayer   Reach = iota
	LastLayer       // or the move's own
	AnyLayer
)

// Steps carries out tasks for one space, whatever its type of state.
type Steps struct{ engine }

// New returns the steps for a space, or an error if its states are not plain data.
func New[S comparable](sp Space[S]) (*Steps, error) {
	kind := reflect.TypeFor[S]().Kind()
	if kind == reflect.Uint64 {
		return newSteps(recast[uint64](sp), words{}), nil
	}
	if kind == reflect.String {
		return newSteps(recast[string](sp), texts{}), nil
	}
	l, err := layOut[S]()
	if err != nil {
		return nil, err
	}
	if l.fitsWord() {
		return newSteps(convert(sp, l.word, l.fromWord), words{}), nil
	}
	return newSteps(convert(sp, l.text, l.fromText), texts{}), nil
}

// recast renames the type of a space's states, which must be K underneath.
func recast[K key, S comparable](sp Space[S]) Space[K] { return *(*Space[K])(unsafe.Pointer(&sp)) }

// convert returns the same space over keys.
func convert[K key, S comparable](sp Space[S], encode func(S) K, decode func(K) S) Space[K] {
	return Space[K]{
		Starts: each.Of(sp.Starts, encode),
		Next:   ConvertNext(sp.Next, encode, decode),
		Weigh:  func(keys []K) int64 { return sp.Weigh(each.Of(keys, decode)) },
		Reach:  sp.Reach, Audit: sp.Audit, Err: sp.Err,
	}
}

// ConvertNext returns a move generator for another form of the same states.
func ConvertNext[K, S any](next func([]S, S) []S, encode func(S) K, decode func(K) S) func([]K, K) []K {
	buffers := sync.Pool{New: func() any { return new([]S) }}
	return func(dst []K, k K) []K {
		buffer := buffers.Get().(*[]S)
		defer buffers.Put(buffer)
		*buffer = next((*buffer)[:0], decode(k))
		return each.Append(dst, *buffer, encode)
	}
}

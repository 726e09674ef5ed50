package arena

import (
	"errors"

	"go.starlark.net/starlark"
)

// An Arena is the memory of one goroutine's values. It has two spaces: its own,
// and one that it shares with others and only reads.
//
// Nothing in it moves during [Arena.Try], so slices of it stay valid. Work that
// runs out of room is begun again in a larger space.
type Arena struct {
	words   [2][]Value
	bytes   [2][]byte
	foreign [2][]starlark.Value
	own     int // which space is written
	used    extent
	kept    extent // what survives from one Try to the next

	// Scratch is for building a string. Whoever fills it must finish before anything else runs.
	Scratch []byte
	// lenient lets any value be a key, while a table is copied from the interpreter.
	lenient bool
}

type extent struct{ words, bytes, foreign int }

const (
	private = iota
	shared
)

// New returns an arena that can read all that was kept in common, which comes
// from [NewShared] and must no longer change.
func New(common *Arena) *Arena {
	return &Arena{words: common.words, bytes: common.bytes, foreign: common.foreign, own: private}
}

// NewShared returns an arena whose values are for other arenas to read.
func NewShared() *Arena { return &Arena{own: shared} }

// A DeclinedError is the reason why some work was given up.
type DeclinedError string

func (d DeclinedError) Error() string { return string(d) }

// Decline gives up the work of the current [Arena.Try].
func Decline(reason string) { panic(DeclinedError(reason)) }

// Unlimited is the most room that an arena can have.
const Unlimited = mostInWindow

// ErrFull reports work that needed more room than it was allowed.
var ErrFull = errors.New("too much memory for one call")

// A shortageError gives the sizes that the spaces must at least have.
type shortageError extent

func (shortageError) Error() string { return "the arena must grow" }

// Try empties the arena and runs work, which may take so many words and must be
// safe to begin again. The error is a [DeclinedError] or [ErrFull].
func (a *Arena) Try(room int, work func()) error {
	const least = 1 << 10
	for {
		err := a.attempt(work)
		need, short := err.(shortageError) //nolint:errorlint // it is never wrapped
		if !short {
			return err
		}
		if need.words > room || need.bytes > 8*min(room, Unlimited/8) {
			return ErrFull
		}
		// Work is lost at each new beginning, so both spaces grow at once, and by much.
		const growth = 4
		if need.words > 0 {
			a.words[a.own] = enlarged(a.words[a.own], a.kept.words, min(max(least, growth*need.words), room))
		}
		if size := min(max(least, growth*max(need.bytes, a.used.bytes)), Unlimited); size > len(a.bytes[a.own]) {
			a.bytes[a.own] = enlarged(a.bytes[a.own], a.kept.bytes, size)
		}
	}
}

func enlarged[T any](space []T, kept, size int) []T {
	larger := make([]T, size)
	copy(larger, space[:kept])
	return larger
}

func (a *Arena) attempt(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case DeclinedError:
			err = cause
		case shortageError:
			err = cause
		default:
			panic(cause)
		}
	}()
	a.used, a.lenient = a.kept, false
	if len(a.foreign[a.own]) > a.kept.foreign {
		a.foreign[a.own] = a.foreign[a.own][:a.kept.foreign]
	}
	work()
	return nil
}

// Keep makes permanent all the values made so far.
func (a *Arena) Keep() {
	a.used.foreign = len(a.foreign[a.own])
	a.kept = a.used
}

func (a *Arena) window(kind Kind, offset, length int) Value {
	return Value(offset)<<offsetShift | Value(length)<<lengthShift | Value(a.own)<<spaceShift | Value(kind)
}

// Make returns a window of n words, which the caller must fill.
func (a *Arena) Make(kind Kind, n int) (Value, []Value) {
	space, at := a.words[a.own&1], a.used.words
	if at+n > len(space) {
		panic(shortageError{words: at + n})
	}
	a.used.words = at + n
	return a.window(kind, at, n), space[at : at+n]
}

// Copy returns a window with the given words.
func (a *Arena) Copy(kind Kind, words []Value) Value {
	v, room := a.Make(kind, len(words))
	copyWords(room, words)
	return v
}

// copyWords is copy, without the cost of a call for the few words that are usual.
func copyWords(dst, src []Value) {
	if len(src) > 12 {
		copy(dst, src)
		return
	}
	for i, v := range src { //nolint:staticcheck // that is the point
		dst[i] = v
	}
}

// Words returns what a window holds: for a tuple, its items.
func (a *Arena) Words(v Value) []Value {
	i := uint64(v) >> offsetShift
	return a.words[v>>spaceShift&1][i : i+uint64(v>>lengthShift&mostInWindow)]
}

// Word returns the first word of a window.
func (a *Arena) Word(v Value) *Value { return &a.words[v.space()][v.offset()] }

// box holds a value of the interpreter's.
func (a *Arena) box(kind Kind, v starlark.Value) Value {
	a.foreign[a.own] = append(a.foreign[a.own], v)
	a.Make(kind, 8) // its share of the room, so that boxes cannot pile up without limit
	return a.window(kind, len(a.foreign[a.own])-1, 0)
}

func (a *Arena) unbox(v Value) starlark.Value { return a.foreign[v.space()][v.offset()] }

package stategraph

import (
	"hash/maphash"
	"reflect"
	"unsafe"
)

// A hasher hashes states. Most large spaces pack a state into one word, which
// takes two multiplications instead of a call into the runtime.
type hasher[S comparable] struct {
	isWord bool
	seed   maphash.Seed
}

func newHasher[S comparable]() hasher[S] {
	return hasher[S]{isWord: isWord[S](), seed: maphash.MakeSeed()}
}

func (h hasher[S]) hash(s S) uint64 {
	if h.isWord {
		return mix(wordOf(s))
	}
	return maphash.Comparable(h.seed, s)
}

// mix spreads every bit of a word over the high bits of the result.
func mix(word uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	word *= golden
	return (word ^ word>>32) * golden
}

// isWord reports whether S is a 64-bit integer type.
func isWord[S any]() bool {
	t := reflect.TypeFor[S]()
	return t.Size() == 8 && reflect.Int <= t.Kind() && t.Kind() <= reflect.Uintptr
}

// wordOf returns the bits of a state for which isWord holds.
func wordOf[S any](s S) uint64 { return *(*uint64)(unsafe.Pointer(&s)) }

func sizeOf[T any]() int64 {
	var zero T
	return int64(unsafe.Sizeof(zero))
}

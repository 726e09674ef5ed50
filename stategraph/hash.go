package stategraph

import (
	"hash/maphash"
	"reflect"
	"slices"
	"unsafe"
)

// A hasher hashes states. Most are a few words of plain data, which take two
// multiplications each instead of calls into the runtime.
type hasher[S comparable] struct {
	// If S is plain, mask has all ones in the bytes that are not padding.
	plain bool
	mask  [mostPlainBytes]byte
	// isWord says that S is one word without padding, whose hash is its mix.
	isWord bool
	seed   maphash.Seed
}

const mostPlainBytes = 64

func newHasher[S comparable]() *hasher[S] {
	h := &hasher[S]{seed: maphash.MakeSeed()}
	h.plain = sizeOf[S]() <= mostPlainBytes && markPlain(h.mask[:], reflect.TypeFor[S]())
	h.isWord = h.plain && sizeOf[S]() == 8 && !slices.Contains(h.mask[:8], 0)
	return h
}

// markPlain reports whether values of a type are equal only if their bytes are, padding aside, and marks those bytes.
func markPlain(mask []byte, t reflect.Type) bool {
	switch kind := t.Kind(); {
	case reflect.Bool <= kind && kind <= reflect.Uintptr:
		for i := range t.Size() {
			mask[i] = 0xff
		}
	case kind == reflect.Array:
		for at := uintptr(0); at < t.Size(); at += t.Elem().Size() {
			if !markPlain(mask[at:], t.Elem()) {
				return false
			}
		}
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if field.Name != "_" && !markPlain(mask[field.Offset:], field.Type) {
				return false
			}
		}
	default:
		return false
	}
	return true
}

// hash returns a word whose high bits are the best mixed. The size of S is known
// to the compiler, which keeps only the branch for it.
func (h *hasher[S]) hash(s *S) (hash uint64) {
	if !h.plain {
		return maphash.Comparable(h.seed, *s)
	}
	size, data, mask := unsafe.Sizeof(*s), unsafe.Pointer(s), unsafe.Pointer(&h.mask)
	if size < 8 {
		for i, b := range unsafe.Slice((*byte)(data), size) {
			hash = hash<<8 | uint64(b&h.mask[i])
		}
		return mix(hash)
	}
	for at := uintptr(0); at < size-8; at += 8 {
		hash = mix(hash ^ wordAt(data, at)&wordAt(mask, at))
		hash ^= hash >> 32
	}
	return mix(hash ^ wordAt(data, size-8)&wordAt(mask, size-8)) // which may overlap the word before
}

// wordAt reads eight bytes that need not be aligned.
func wordAt(p unsafe.Pointer, offset uintptr) (word uint64) {
	*(*[8]byte)(unsafe.Pointer(&word)) = *(*[8]byte)(unsafe.Add(p, offset))
	return word
}

const golden = 0x9e3779b97f4a7c15

// mix spreads every bit of a word over the high bits of the result.
func mix(word uint64) uint64 {
	word *= golden
	return (word ^ word>>32) * golden
}

func sizeOf[T any]() int64 {
	var zero T
	return int64(unsafe.Sizeof(zero))
}

package codec

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
	"unsafe"
)

// A State is a code as a comparable value. An array is quick, having no pointers, but a
// code that is too long for it is interned in a [Store] for good. A string is the whole code.
type State interface {
	[1]uint64 | [2]uint64 | [4]uint64 | string
}

// StateOf returns the state with that code. As an array, it allocates nothing for a state that the store has met.
func StateOf[S State](store *Store, code Code) (s S) {
	if text, ok := any(&s).(*string); ok {
		*text = code.Text()
		return s
	}
	words := wordsOf(&s)
	if len(code) > len(words) {
		words[0] = store.intern(code)
		return s
	}
	for i, word := range code { //nolint:staticcheck // for a word or two, a call of copy is slower
		words[i] = word
	}
	return s
}

// AppendCode appends a state's code. Unlike an array itself, that is the same in every run.
func AppendCode[S State](dst Code, store *Store, s S) Code {
	if text, ok := any(&s).(*string); ok {
		return dst.appendText(*text)
	}
	words := wordsOf(&s)
	if byte(words[0]) == markInterned {
		return store.appendCode(dst, words[0])
	}
	for _, word := range words {
		dst = append(dst, word)
	}
	return dst
}

// Head returns a word that is the same for equal states, and for arrays seldom otherwise.
func Head[S State](s S) uint64 {
	if _, isText := any(&s).(*string); isText {
		return 0
	}
	return wordsOf(&s)[0]
}

// IsPacked reports whether a state is known to have a code by a layout, without looking it up.
func IsPacked[S State](s S) bool { return Head(s)&1 == 1 }

// wordsOf returns the elements of a state that is an array.
func wordsOf[S State](s *S) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(s)), unsafe.Sizeof(*s)/8)
}

// Text returns the code's bytes, from the lowest, without the zeros that end its last word.
func (c Code) Text() string {
	bytes := make([]byte, 0, 128)
	for _, word := range c {
		bytes = binary.LittleEndian.AppendUint64(bytes, word)
	}
	return string(bytes[:len(bytes)-bits.LeadingZeros64(c[len(c)-1]|1)/8])
}

func (c Code) appendText(text string) Code {
	for first := true; first || text != ""; first = false { // the zero state has one word too
		var word [8]byte
		text = text[copy(word[:], text):]
		c = append(c, binary.LittleEndian.Uint64(word[:]))
	}
	return c
}

// A Store keeps long codes for good. The zero value is ready, and it is safe for concurrent use.
type Store struct{ shards [1 << 8]shard }

// A shard holds each code after a word for its length. A slot of its
// open-addressing index has a hash above the position of a code's first word.
type shard struct {
	sync.Mutex
	words []uint64
	slots []uint64
	count int
}

// intern returns a word of three parts, from the lowest up: the mark, the shard and the position.
func (s *Store) intern(code Code) uint64 {
	var hash uint64
	for _, word := range code {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	number := byte(hash)
	return markInterned | uint64(number)<<8 | uint64(s.shards[number].intern(code, uint32(hash>>32)))<<16
}

func (s *Store) appendCode(dst Code, reference uint64) Code {
	sh := &s.shards[byte(reference>>8)]
	sh.Lock()
	defer sh.Unlock()
	return append(dst, sh.codeAt(uint32(reference>>16))...)
}

func (s *shard) codeAt(position uint32) Code { return s.words[position:][:s.words[position-1]] }

func (s *shard) intern(code Code, hash uint32) (position uint32) {
	s.Lock()
	defer s.Unlock()
	if 4*s.count >= 3*len(s.slots) {
		s.grow()
	}
	for i := int(hash >> 1); ; i++ {
		slot := &s.slots[i&(len(s.slots)-1)]
		if *slot == 0 {
			position = uint32(len(s.words) + 1)
			s.words = append(append(s.words, uint64(len(code))), code...)
			*slot = uint64(hash)<<32 | uint64(position)
			s.count++
			return position
		}
		if uint32(*slot>>32) == hash && slices.Equal(s.codeAt(uint32(*slot)), code) {
			return uint32(*slot)
		}
	}
}

func (s *shard) grow() {
	old := s.slots
	s.slots = make([]uint64, max(2*len(old), 8))
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		i := int(slot>>33) & (len(s.slots) - 1)
		for s.slots[i] != 0 {
			i = (i + 1) & (len(s.slots) - 1)
		}
		s.slots[i] = slot
	}
}

// Package codec turns a script's states into words that are equal just when the
// states are, and back.
//
// A state's code depends only on the script and its settings, never on the run.
// It is packed into as few bits as a [Layout] allows, or else is in a plain form
// that can hold any state.
package codec

import (
	"encoding/binary"

	"example.com/wend/puzzles/script/internal/arena"
)

type value = arena.Value

// A Code is an encoded state. Words of zero at its end mean nothing. The first
// word is odd if it is packed, and otherwise its low byte is one of the marks.
type Code []uint64

const (
	markNothing  = 0 // no state, as from a call that failed
	markPlain    = 2
	markInterned = 4 // see Store
)

// A Codec encodes and decodes in one arena, within [arena.Arena.Try].
type Codec struct {
	*arena.Arena
	// Layout may be nil, and then every code is plain.
	Layout *Layout
	// Form may be nil, and then every sequence is decoded as a tuple.
	Form *Form

	bits  bitStream
	plain []byte
	spans []span
}

// Encode returns a code that lasts until the next. It declines a value that cannot be a state.
func (c *Codec) Encode(v arena.Value) Code {
	if c.Layout != nil {
		c.bits.begin()
		if c.pack(&c.Layout.root, v) {
			return c.bits.end()
		}
	}
	c.plain, c.spans = append(c.plain[:0], markPlain), c.spans[:0]
	c.appendValue(v, 0)
	n := len(c.plain)
	c.plain = binary.LittleEndian.AppendUint64(c.plain, 0)
	c.bits.words = c.bits.words[:0]
	for i := 0; i < n; i += 8 {
		c.bits.words = append(c.bits.words, binary.LittleEndian.Uint64(c.plain[i:]))
	}
	return c.bits.words
}

// Decode returns a frozen value, so that a script cannot change a state by mistake.
func (c *Codec) Decode(code Code) arena.Value {
	switch {
	case code[0]&1 == 1:
		r := bitReader{code, 1}
		return c.unpack(&c.Layout.root, &r, c.Form)
	case code[0] == markNothing:
		return arena.None
	}
	c.plain = c.plain[:0]
	for _, word := range code {
		c.plain = binary.LittleEndian.AppendUint64(c.plain, word)
	}
	r := plainReader{c.Arena, c.plain[1:]}
	return r.value(c.Form)
}

// whole returns a float such as 2.0 as the integer that it equals, and anything else as it is.
func whole(a *arena.Arena, v value) value {
	if v.Kind() == arena.Float {
		x, _ := a.Number(v)
		if n, ok := arena.Whole(x); ok {
			return n
		}
	}
	return v
}

func isSequence(v value) bool { return v.Kind() == arena.Tuple || v.Kind() == arena.List }

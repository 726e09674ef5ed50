// Package codec turns a script's states into words that are equal just when the
// states are, and back.
//
// A state's code depends only on the script and its settings, never on the run.
// It is packed into as few bits as a [Layout] allows, or else is in a plain form
// that can hold any state. Equal values, such as 4 and 4.0, have one code, and come back
// as the start's [Form] has them. A script that can tell them apart needs exact codes.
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
	markExact    = 6 // plain, with floats and the order of dicts as they were made
)

// A Codec encodes and decodes in one arena, within [arena.Arena.Try].
type Codec struct {
	*arena.Arena
	// Layout may be nil, and then every code is plain.
	Layout *Layout
	Form   *Form

	// These tell of the last value to be encoded. Altered says that it would come back as an equal value
	// with another order of keys or type of number, and Marked that it has a sequence of an unforeseen type.
	Altered, Marked bool

	style style
	bits  bitStream
	plain []byte
	spans []span
}

// A style says which values a plain code tells apart.
type style uint8

const (
	usual style = iota
	exact       // equal ones too
	loose       // not even a list from a tuple, or True from 1
)

// Encode returns a code that lasts until the next. It declines a value that cannot be a state.
func (c *Codec) Encode(v arena.Value) Code {
	c.Altered, c.Marked = false, false
	if c.Layout != nil {
		if c.bits.begin(); c.pack(&c.Layout.root, v, c.Form) {
			if c.Form.floats { // packing has not looked at which numbers are
				c.write(markPlain, usual, v)
			}
			return c.bits.end()
		}
	}
	return c.plainCode(markPlain, usual, v)
}

// EncodeExactly is Encode, but gives a value that would be altered a code of its own.
func (c *Codec) EncodeExactly(v arena.Value) Code {
	if code := c.Encode(v); !c.Altered {
		return code
	}
	return c.plainCode(markExact, exact, v)
}

// Outline returns a text that is the same for values that differ only as a list does from a tuple, or True from 1.
func (c *Codec) Outline(v arena.Value) []byte {
	c.write(markPlain, loose, v)
	return c.plain
}

func (c *Codec) write(mark byte, s style, v value) {
	c.plain, c.spans, c.style, c.Altered = append(c.plain[:0], mark), c.spans[:0], s, false
	c.appendValue(v, c.Form, 0)
}

func (c *Codec) plainCode(mark byte, s style, v value) Code {
	c.write(mark, s, v)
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
	case code.IsPacked():
		r := bitReader{code, 1}
		return c.unpack(&c.Layout.root, &r, c.Form)
	case code[0] == markNothing:
		return arena.None
	}
	c.plain = c.plain[:0]
	for _, word := range code {
		c.plain = binary.LittleEndian.AppendUint64(c.plain, word)
	}
	r := plainReader{Arena: c.Arena, rest: c.plain[1:], exact: c.plain[0] == markExact}
	return r.value(c.Form)
}

// IsPacked reports whether the code is by a layout.
func (c Code) IsPacked() bool { return c[0]&1 == 1 }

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

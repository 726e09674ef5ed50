package codec

import (
	"math/bits"
	"slices"

	"example.com/wend/puzzles/script/internal/arena"
)

// A Layout gives each part of a state a field of a few bits. It is judged from
// some sample states, and any state that does not fit it takes the plain form.
type Layout struct {
	root field
	// atoms lists the scalars other than integers, which take a field's highest codes.
	atoms []value
	// letters lists the bytes of strings, and letterCodes holds their positions plus one.
	letters     []byte
	letterCodes [256]uint16
	letterBits  uint
}

type fieldKind uint8

const (
	scalar fieldKind = iota
	text             // a length, and letters
	series           // a length, and items that share parts[0]
	record           // an item for each of parts
)

// A field holds a number: an integer or a length. It writes least as 0, and has so many codes for them.
type field struct {
	kind  fieldKind
	bits  uint
	least int64
	codes uint64
	parts []field
	// perRun is how many scalars fit in a word.
	perRun int

	// What the samples showed of a scalar.
	lowest, highest int64
	hasAtoms        bool
}

// Widths lists the numbers of words that are worth fitting a state into.
var Widths = []int{1, 2, 4}

// NewLayout returns a layout for states like the samples, or nil if it finds none,
// and which of the Widths suits their codes.
func NewLayout(a *arena.Arena, form *Form, samples []arena.Value) (l *Layout, width int) {
	l = &Layout{}
	root, ok := l.infer(a, samples, 0)
	if ok {
		l.root, l.letterBits = root, uint(bits.Len(uint(max(len(l.letters), 1)-1)))
		l.size(&l.root, 0)
	} else {
		l = nil
	}
	c := Codec{Arena: a, Layout: l, Form: form}
	largest := slices.MaxFunc(samples, func(x, y value) int { return c.length(x) - c.length(y) })
	i := slices.IndexFunc(Widths, func(words int) bool { return c.length(largest) <= 64*words })
	if i < 0 {
		return l, 1 // they will all be interned
	}
	// The spare bits go to integers, which may well pass what the samples showed.
	for least := uint(1); l != nil && least <= widestField; least++ {
		l.size(&l.root, least)
		if c.length(largest) > 64*Widths[i] {
			l.size(&l.root, least-1)
			break
		}
	}
	return l, Widths[i]
}

// HasBooleans reports whether a packed state can hold True or False.
func (l *Layout) HasBooleans() bool {
	return l != nil && slices.ContainsFunc(l.atoms, func(v value) bool { return v.Kind() == arena.Bool })
}

// length returns the number of bits in a state's code.
func (c *Codec) length(v value) int {
	code := c.Encode(v)
	if !code.IsPacked() {
		return 64 * len(code)
	}
	return c.bits.length
}

const widestField = 62

// infer finds a field that can hold all the values.
func (l *Layout) infer(a *arena.Arena, values []value, depth int) (f field, ok bool) {
	const deepest = 6
	every := func(is func(value) bool) bool {
		return len(values) > 0 && !slices.ContainsFunc(values, func(v value) bool { return !is(v) })
	}
	switch {
	case every(value.IsString):
		for _, v := range values {
			l.addLetters(a.Text(v))
		}
		return lengthField(a, text, values), true
	case every(isSequence) && depth < deepest:
		return l.inferSequence(a, values, depth)
	}
	return l.inferScalar(a, values)
}

func (l *Layout) addLetters(letters []byte) {
	for _, letter := range letters {
		if l.letterCodes[letter] == 0 {
			l.letters = append(l.letters, letter)
			l.letterCodes[letter] = uint16(len(l.letters))
		}
	}
}

func (l *Layout) inferScalar(a *arena.Arena, values []value) (f field, ok bool) {
	const mostAtoms = 32
	f.highest = -1
	for _, v := range values {
		switch v = whole(a, v); {
		case v.IsInt():
			f.lowest, f.highest = min(f.lowest, v.Int64()), max(f.highest, v.Int64(), 0)
		case !v.IsAtom() || len(l.atoms) > mostAtoms:
			return f, false
		case !slices.Contains(l.atoms, v):
			l.atoms = append(l.atoms, v)
		}
		f.hasAtoms = f.hasAtoms || !v.IsInt()
	}
	return f, true
}

// lengthField leaves room for lengths that vary to grow further.
func lengthField(a *arena.Arena, kind fieldKind, values []value) field {
	shortest, longest := a.Len(values[0]), 0
	for _, v := range values {
		shortest, longest = min(shortest, a.Len(v)), max(longest, a.Len(v))
	}
	if shortest == longest && longest > 0 {
		return field{kind: kind, least: int64(longest), codes: 1}
	}
	n := uint(bits.Len(uint(longest))) + 1
	return field{kind: kind, bits: n, codes: 1 << n}
}

// inferSequence lets the items share a field where it can, since then few samples
// tell much. But a few scalars in a tuple are likely to be of different sizes.
func (l *Layout) inferSequence(a *arena.Arena, values []value, depth int) (f field, ok bool) {
	const few = 4
	f = lengthField(a, series, values)
	var items []value
	for _, v := range values {
		items = append(items, a.Items(v)...)
	}
	item, shared := l.infer(a, items, depth+1)
	if f.bits > 0 || shared && (item.kind != scalar || f.least > few) {
		f.parts = []field{item}
		return f, shared
	}
	f.kind, f.parts = record, make([]field, f.least)
	column := make([]value, len(values))
	for i := range f.parts {
		for row, v := range values {
			column[row] = a.Items(v)[i]
		}
		if f.parts[i], ok = l.infer(a, column, depth+1); !ok {
			return f, false
		}
	}
	return f, true
}

// size gives each scalar the bits that it needs, and each integer at least so many.
func (l *Layout) size(f *field, least uint) {
	if f.kind == series && f.bits > 0 {
		least = 0 // spare bits are better left for more items
	}
	for i := range f.parts {
		l.size(&f.parts[i], least)
	}
	if f.kind != scalar {
		return
	}
	var atoms uint64
	if f.hasAtoms {
		atoms = uint64(len(l.atoms))
	}
	seen := uint64(f.highest - f.lowest + 1)
	f.bits = min(uint(bits.Len64(max(seen+atoms, 2)-1)), widestField)
	if seen > 0 {
		f.bits = max(f.bits, least)
	}
	f.codes, f.least, f.perRun = 1<<f.bits-atoms, f.lowest, int(widestField/f.bits)
	if f.lowest < 0 && f.codes > seen { // it may grow either way
		f.least -= int64((f.codes - seen) / 2)
	}
}

package codec

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wend/puzzles/script/internal/arena"
)

// A bitStream writes fields from the lowest bit up.
type bitStream struct {
	words  []uint64
	last   uint64 // the word that is being filled
	used   uint   // of its bits
	length int    // in bits, at the end
}

// begin writes the bit that marks a code as packed.
func (s *bitStream) begin() { s.words, s.last, s.used = s.words[:0], 1, 1 }

func (s *bitStream) write(n uint64, bits uint) {
	s.last |= n << (s.used & 63)
	s.used += bits
	if s.used >= 64 {
		s.used -= 64
		s.words = append(s.words, s.last)
		s.last = n >> (bits - s.used)
	}
}

func (s *bitStream) end() Code {
	s.length = 64*len(s.words) + int(s.used)
	if s.used > 0 {
		s.words = append(s.words, s.last)
	}
	return s.words
}

// pack reports whether the value fits the field.
func (c *Codec) pack(f *field, v value, form *Form) bool {
	switch {
	case f.kind == scalar:
		return c.packScalars(f, []value{v})
	case f.kind == text:
		return v.IsString() && c.packText(f, c.Text(v))
	case !isSequence(v) || form.surprises(v):
		return false
	case v.Kind() == arena.List:
		v = *c.Word(v)
	}
	items := c.Words(v)
	if !c.packNumber(f, int64(len(items))) {
		return false
	}
	if f.kind == series && f.parts[0].kind == scalar {
		return c.packScalars(&f.parts[0], items)
	}
	done := 0
	if f.kind == series && f.parts[0].isPoint() && !form.other.list { // so no tuple is a surprise
		done = c.packPoints(&f.parts[0].parts[0], &f.parts[0].parts[1], items)
	}
	for i := done; i < len(items); i++ {
		item := items[i]
		part := &f.parts[min(i, len(f.parts)-1)]
		if n := uint64(item.Int64() - part.least); item.IsInt() && part.kind == scalar && n < part.codes {
			c.bits.write(n, part.bits)
		} else if !c.pack(part, item, form.at(i)) {
			return false
		}
	}
	return true
}

func (c *Codec) packNumber(f *field, n int64) bool {
	code := uint64(n - f.least)
	if code >= f.codes {
		return false
	}
	if f.bits > 0 {
		c.bits.write(code, f.bits)
	}
	return true
}

func (f *field) isPoint() bool {
	return f.kind == record && len(f.parts) == 2 && f.parts[0].kind == scalar && f.parts[1].kind == scalar
}

// packPoints packs pairs of integers for as long as it meets them, and returns how many.
func (c *Codec) packPoints(f, g *field, items []value) int {
	for i, item := range items {
		if !item.IsPair() {
			return i
		}
		pair := c.Words(item)
		x, y := uint64(pair[0].Int64()-f.least), uint64(pair[1].Int64()-g.least)
		if !(pair[0] | pair[1]).IsInt() || x >= f.codes || y >= g.codes {
			return i
		}
		c.bits.write(x, f.bits)
		c.bits.write(y, g.bits)
	}
	return len(items)
}

const noCode = math.MaxUint64

func (c *Codec) scalarCode(f *field, v value) uint64 {
	if i := slices.Index(c.Layout.atoms, v); i >= 0 && f.hasAtoms {
		return f.codes + uint64(i)
	}
	if n := whole(c.Arena, v); n.IsInt() && uint64(n.Int64()-f.least) < f.codes {
		c.Altered = c.Altered || n != v
		return uint64(n.Int64() - f.least)
	}
	return noCode
}

// packScalars gathers runs of integers in a register, which is most of the work for most puzzles.
func (c *Codec) packScalars(f *field, items []value) bool {
	least, codes, width := value(f.least)<<1, f.codes, f.bits
	for len(items) > 0 {
		var run uint64
		var used uint
		for _, item := range items[:min(len(items), f.perRun)] {
			n := bits.RotateLeft64(uint64(item-least), -1) // what is not an integer becomes too large
			if n >= codes {
				if n = c.scalarCode(f, item); n == noCode {
					return false
				}
			}
			run |= n << (used & 63)
			used += width
		}
		c.bits.write(run, used)
		items = items[min(len(items), f.perRun):]
	}
	return true
}

func (c *Codec) packText(f *field, letters []byte) bool {
	if !c.packNumber(f, int64(len(letters))) {
		return false
	}
	codes, width := &c.Layout.letterCodes, c.Layout.letterBits&63
	var all uint16 // a letter without a code sets all its bits
	code := func(letter byte) uint64 {
		all |= codes[letter] - 1
		return uint64(codes[letter] - 1)
	}
	// Eight letters at a time are joined in pairs, so that the shifts do not wait for each other.
	for ; len(letters) >= 8; letters = letters[8:] {
		p, q := code(letters[0])|code(letters[1])<<width, code(letters[2])|code(letters[3])<<width
		r, s := code(letters[4])|code(letters[5])<<width, code(letters[6])|code(letters[7])<<width
		twice := 2 * width & 63
		c.bits.write(p|q<<twice|(r|s<<twice)<<(2*twice&63), 8*width)
	}
	for _, letter := range letters {
		c.bits.write(code(letter), width)
	}
	return all <= math.MaxUint8
}

type bitReader struct {
	words []uint64
	at    uint
}

func (r *bitReader) read(bits uint) uint64 {
	i, shift := r.at/64, r.at%64
	r.at += bits
	if bits == 0 {
		return 0
	}
	n := r.words[i] >> shift
	if shift+bits > 64 {
		n |= r.words[i+1] << (64 - shift)
	}
	return n & (1<<bits - 1)
}

func (c *Codec) unpack(f *field, r *bitReader, form *Form) value {
	code := r.read(f.bits)
	n := int64(code) + f.least
	switch {
	case f.kind == scalar && code < f.codes:
		return form.number(c.Arena, value(n)<<1)
	case f.kind == scalar:
		return c.Layout.atoms[code-f.codes]
	case f.kind == text:
		return c.Spell(int(n), func(count int) (word uint64) {
			letters, width := c.Layout.letters, c.Layout.letterBits&63
			run := r.read(uint(count) * width)
			for i := range count {
				word |= uint64(letters[run&(1<<width-1)]) << (8 * i & 63)
				run >>= width
			}
			return word
		})
	}
	tuple, items := c.Make(arena.Tuple, int(n))
	for i := range items {
		if part := &f.parts[min(i, len(f.parts)-1)]; part.kind == scalar && !part.hasAtoms && !form.floats {
			items[i] = value(int64(r.read(part.bits))+part.least) << 1
		} else {
			items[i] = c.unpack(part, r, form.at(i))
		}
	}
	return sequence(c.Arena, tuple, form.list)
}

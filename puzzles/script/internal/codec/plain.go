package codec

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/puzzles/script/internal/arena"
)

// In the plain form a value begins with a byte that is a tag plus a small number:
// an integer or a length. The most that the tag has room for means that the
// rest of the number follows. Sets and dicts are put in the order of these bytes.
const (
	tagNone     = 0x00
	tagFalse    = 0x01
	tagTrue     = 0x02
	tagInt      = 0x03 // with the sign as its lowest bit
	tagBigInt   = 0x90
	tagFloat    = 0x91
	tagString   = 0x92
	tagSequence = 0xc0 // a tuple or a list
	tagSet      = 0xe0
	tagDict     = 0xf0
	tagsEnd     = 0x100
)

// otherType goes before a sequence that is a list where its form expects a tuple, or the reverse.
// It reads as a big integer without digits.
const otherType = "\x90\x00"

// The limits on one state.
const (
	DeepestState = 60
	largestState = 1 << 20
)

func (c *Codec) appendHead(tag, next int, n uint64) {
	if most := uint64(next - tag - 1); n >= most {
		c.plain = binary.AppendUvarint(append(c.plain, byte(next-1)), n-most)
		return
	}
	c.plain = append(c.plain, byte(tag)+byte(n))
}

func (c *Codec) appendValue(v value, form *Form, depth int) {
	if depth > DeepestState {
		arena.Decline(fmt.Sprintf("a state may be nested at most %d deep", DeepestState))
	}
	switch v = c.simplify(v, form); {
	case v.IsInt():
		n := v.Int64()
		c.appendHead(tagInt, tagBigInt, uint64(n<<1^n>>63))
	case isSequence(v):
		if form.surprises(v) && c.style != loose {
			c.plain, c.Marked = append(c.plain, otherType...), true
		}
		items := c.Items(v)
		c.appendHead(tagSequence, tagSet, uint64(len(items)))
		for i, item := range items {
			c.appendValue(item, form.at(i), depth+1)
		}
	case v.IsString():
		c.appendHead(tagString, tagSequence, uint64(c.Len(v)))
		c.plain = c.AppendText(c.plain, v)
	case v == arena.None:
		c.plain = append(c.plain, tagNone)
	case v == arena.False:
		c.plain = append(c.plain, tagFalse)
	case v == arena.True:
		c.plain = append(c.plain, tagTrue)
	case v.Kind() == arena.Set:
		c.appendHead(tagSet, tagDict, uint64(c.Len(v)))
		c.appendEntries(c.Items(v), nil, Bare, depth+1)
	case v.Kind() == arena.Dict:
		c.appendHead(tagDict, tagsEnd, uint64(c.Len(v)))
		c.appendEntries(c.Items(v), c.Values(v), form, depth+2)
	case v.Kind() == arena.Float:
		x, _ := c.Number(v)
		if math.IsNaN(x) {
			x = math.NaN() // they are all equal in Starlark
		}
		c.plain = binary.BigEndian.AppendUint64(append(c.plain, tagFloat), math.Float64bits(x))
	case v.Kind() == arena.Big:
		digits := c.Export(v).(starlark.Int).BigInt().Text(16)
		c.appendHead(tagBigInt, tagFloat, uint64(len(digits)))
		c.plain = append(c.plain, digits...)
	default:
		arena.Decline(fmt.Sprintf("a state cannot hold a %s: use numbers, strings, booleans, tuples, lists and sets", c.Type(v)))
	}
	if len(c.plain) > largestState {
		arena.Decline("a state may take at most 1 MB")
	}
}

// simplify returns the value that stands for all those which the style takes for the same.
func (c *Codec) simplify(v value, form *Form) value {
	switch {
	case c.style == exact:
		return v
	case c.style == loose && v.Kind() == arena.Bool:
		return v.Twin()
	}
	n := whole(c.Arena, v)
	if n.IsInt() && form.makesFloat(n) == v.IsInt() {
		c.Altered = true
	}
	return n
}

// A span is where an entry of a set or dict was written, and its rank in the form.
type span struct{ from, to, rank int }

// appendEntries sorts what it writes, since equal sets or dicts may be in any order.
func (c *Codec) appendEntries(keys, values []value, form *Form, depth int) {
	start, base := len(c.plain), len(c.spans)
	for i, key := range keys {
		s := span{from: len(c.plain)}
		c.appendValue(key, Bare, depth)
		if values != nil {
			e := form.under(c.plain[s.from:])
			s.rank = e.rank
			c.appendValue(values[i], e.Form, depth)
		}
		s.to = len(c.plain)
		c.spans = append(c.spans, s)
	}
	end, spans := len(c.plain), c.spans[base:]
	c.spans = c.spans[:base]
	if values != nil && c.style == exact {
		return
	}
	byCode := func(x, y span) int { return bytes.Compare(c.plain[x.from:x.to], c.plain[y.from:y.to]) }
	asDecoded := func(x, y span) int {
		if x.rank != y.rank {
			return x.rank - y.rank
		}
		return byCode(x, y)
	}
	if values != nil && !slices.IsSortedFunc(spans, asDecoded) {
		c.Altered = true
	}
	slices.SortFunc(spans, byCode)
	for _, s := range spans {
		c.plain = append(c.plain, c.plain[s.from:s.to]...)
	}
	c.plain = append(c.plain[:start], c.plain[end:]...)
}

type plainReader struct {
	*arena.Arena
	rest  []byte
	exact bool
}

// number reads what appendHead wrote, given its first byte.
func (r *plainReader) number(head, tag, next int) uint64 {
	n := uint64(head - tag)
	if head == next-1 {
		more, size := binary.Uvarint(r.rest)
		n, r.rest = n+more, r.rest[size:]
	}
	return n
}

func (r *plainReader) take(n uint64) (taken []byte) {
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *plainReader) value(form *Form) value {
	isList := form.list
	if r.rest[0] == otherType[0] && r.rest[1] == otherType[1] {
		isList, r.rest = !isList, r.rest[len(otherType):]
	}
	switch head := int(r.take(1)[0]); {
	case head < tagInt:
		return [...]value{arena.None, arena.False, arena.True}[head]
	case head < tagBigInt:
		signed := r.number(head, tagInt, tagBigInt)
		n := value(signed>>1^-(signed&1)) << 1
		if r.exact {
			return n
		}
		return form.number(r.Arena, n)
	case head == tagBigInt:
		n, _ := new(big.Int).SetString(string(r.take(r.number(head, tagBigInt, tagFloat))), 16)
		return r.Borrow(starlark.MakeBigInt(n), nil)
	case head == tagFloat:
		return r.NewFloat(math.Float64frombits(binary.BigEndian.Uint64(r.take(8))))
	case head < tagSequence:
		return r.String(r.take(r.number(head, tagString, tagSequence)))
	case head < tagSet:
		tuple, items := r.Make(arena.Tuple, int(r.number(head, tagSequence, tagSet)))
		for i := range items {
			items[i] = r.value(form.at(i))
		}
		return sequence(r.Arena, tuple, isList)
	case head < tagDict:
		return r.set(int(r.number(head, tagSet, tagDict)))
	default:
		return r.dict(int(r.number(head, tagDict, tagsEnd)), form)
	}
}

func (r *plainReader) set(n int) value {
	set := r.NewTable(arena.Set, n)
	for range n {
		r.PutNew(set, r.value(Bare), arena.None)
	}
	r.Freeze(set)
	return set
}

// dict puts first the keys that the start has, in its order.
func (r *plainReader) dict(n int, form *Form) value {
	type pair struct {
		key, item value
		rank      int
	}
	const usualSize = 16 // for which the pairs stay off the heap
	pairs := make([]pair, 0, usualSize)
	for range n {
		before := r.rest
		key := r.value(Bare)
		e := form.under(before[:len(before)-len(r.rest)])
		pairs = append(pairs, pair{key, r.value(e.Form), e.rank})
	}
	if !r.exact {
		slices.SortStableFunc(pairs, func(x, y pair) int { return x.rank - y.rank })
	}
	dict := r.NewTable(arena.Dict, n)
	for _, p := range pairs {
		r.PutNew(dict, p.key, p.item)
	}
	r.Freeze(dict)
	return dict
}

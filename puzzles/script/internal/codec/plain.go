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

// The limits on one state.
const (
	deepestState = 60
	largestState = 1 << 20
)

func (c *Codec) appendHead(tag, next int, n uint64) {
	if most := uint64(next - tag - 1); n >= most {
		c.plain = binary.AppendUvarint(append(c.plain, byte(next-1)), n-most)
		return
	}
	c.plain = append(c.plain, byte(tag)+byte(n))
}

func (c *Codec) appendValue(v value, depth int) {
	if depth > deepestState {
		arena.Decline(fmt.Sprintf("a state may be nested at most %d deep", deepestState))
	}
	switch v = whole(c.Arena, v); {
	case v.IsInt():
		n := v.Int64()
		c.appendHead(tagInt, tagBigInt, uint64(n<<1^n>>63))
	case isSequence(v):
		items := c.Items(v)
		c.appendHead(tagSequence, tagSet, uint64(len(items)))
		for _, item := range items {
			c.appendValue(item, depth+1)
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
		c.appendEntries(c.Items(v), nil, depth+1)
	case v.Kind() == arena.Dict:
		c.appendHead(tagDict, tagsEnd, uint64(c.Len(v)))
		c.appendEntries(c.Items(v), c.Values(v), depth+2)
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

// A span is where an entry of a set or dict was written.
type span struct{ from, to int }

// appendEntries sorts what it writes, since the order of a set or dict must not matter.
func (c *Codec) appendEntries(keys, values []value, depth int) {
	start, base := len(c.plain), len(c.spans)
	for i, key := range keys {
		from := len(c.plain)
		c.appendValue(key, depth)
		if values != nil {
			c.appendValue(values[i], depth)
		}
		c.spans = append(c.spans, span{from, len(c.plain)})
	}
	end, spans := len(c.plain), c.spans[base:]
	slices.SortFunc(spans, func(x, y span) int { return bytes.Compare(c.plain[x.from:x.to], c.plain[y.from:y.to]) })
	for _, s := range spans {
		c.plain = append(c.plain, c.plain[s.from:s.to]...)
	}
	c.plain, c.spans = append(c.plain[:start], c.plain[end:]...), c.spans[:base]
}

type plainReader struct {
	*arena.Arena
	rest []byte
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
	switch head := int(r.take(1)[0]); {
	case head < tagInt:
		return [...]value{arena.None, arena.False, arena.True}[head]
	case head < tagBigInt:
		n := r.number(head, tagInt, tagBigInt)
		return value(n>>1^-(n&1)) << 1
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
		return form.finish(r.Arena, tuple)
	case head < tagDict:
		return r.table(arena.Set, int(r.number(head, tagSet, tagDict)), nil)
	default:
		return r.table(arena.Dict, int(r.number(head, tagDict, tagsEnd)), form)
	}
}

func (r *plainReader) table(kind arena.Kind, n int, form *Form) value {
	table := r.NewTable(kind, n)
	for range n {
		before := r.rest
		key, item := r.value(nil), arena.None // a key cannot be a list
		if kind == arena.Dict {
			item = r.value(form.under(before[:len(before)-len(r.rest)]))
		}
		r.PutNew(table, key, item)
	}
	r.Freeze(table)
	return table
}

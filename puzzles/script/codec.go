package script

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"go.starlark.net/starlark"
)

// A state is a Starlark value in a form that is equal just when the values are.
// The values themselves cannot serve: a tuple panics as the key of a map.
type state string

// Each value begins with one of these, and then a number: its value or its length.
const (
	tagNone byte = iota
	tagBool
	tagInt
	tagBigInt
	tagFloat
	tagString
	tagSequence // a tuple or a list
	tagSet
	tagDict
)

// The limits on one state.
const (
	deepestState = 60
	largestState = 1 << 20
)

func encode(v starlark.Value) (state, error) {
	encoded, err := appendValue(make([]byte, 0, 64), v, 0)
	return state(encoded), err
}

func appendHead(b []byte, tag byte, n int64) []byte { return binary.AppendVarint(append(b, tag), n) }

func appendText(b []byte, tag byte, text string) []byte {
	return append(appendHead(b, tag, int64(len(text))), text...)
}

func appendValue(b []byte, v starlark.Value, depth int) (_ []byte, err error) {
	if depth > deepestState {
		return nil, fmt.Errorf("a state may be nested at most %d deep", deepestState)
	}
	if len(b)+starlark.Len(v) > largestState {
		return nil, errors.New("a state may take at most 1 MB")
	}
	switch v := v.(type) {
	case starlark.NoneType:
		return appendHead(b, tagNone, 0), nil
	case starlark.Bool:
		if v {
			return appendHead(b, tagBool, 1), nil
		}
		return appendHead(b, tagBool, 0), nil
	case starlark.Int:
		if n, small := v.Int64(); small {
			return appendHead(b, tagInt, n), nil
		}
		return appendText(b, tagBigInt, v.BigInt().Text(16)), nil
	case starlark.Float:
		if f := float64(v); f == math.Trunc(f) && math.Abs(f) < 1<<62 { // in Starlark, 2.0 == 2
			return appendHead(b, tagInt, int64(f)), nil
		}
		return appendHead(b, tagFloat, int64(math.Float64bits(float64(v)))), nil
	case starlark.String:
		return appendText(b, tagString, string(v)), nil
	case *starlark.Set:
		return appendSorted(b, tagSet, slices.Collect(v.Elements()), depth)
	case *starlark.Dict:
		var items []starlark.Value
		for _, item := range v.Items() {
			items = append(items, item)
		}
		return appendSorted(b, tagDict, items, depth)
	case starlark.Tuple, *starlark.List:
		items := v.(starlark.Indexable)
		b = appendHead(b, tagSequence, int64(items.Len()))
		for i := 0; i < items.Len() && err == nil; i++ {
			b, err = appendValue(b, items.Index(i), depth+1)
		}
		return b, err
	}
	return nil, fmt.Errorf("a state cannot hold a %s: use numbers, strings, booleans, tuples, lists and sets", v.Type())
}

// appendSorted writes the items of a set or dict, whose order must not matter.
func appendSorted(b []byte, tag byte, items []starlark.Value, depth int) ([]byte, error) {
	encoded := make([][]byte, len(items))
	for i, item := range items {
		var err error
		if encoded[i], err = appendValue(nil, item, depth+1); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(encoded, slices.Compare)
	return append(appendHead(b, tag, int64(len(items))), slices.Concat(encoded...)...), nil
}

// A codec decodes states. A list and a tuple of the same items are one state,
// so it hands back whichever the start has at that depth.
type codec struct{ listAt [deepestState + 1]bool }

func newCodec(start starlark.Value) (c codec) {
	level := []starlark.Value{start}
	for depth := 0; depth < len(c.listAt) && len(level) < largestState; depth++ {
		var below []starlark.Value
		for _, v := range level {
			switch v := v.(type) {
			case *starlark.List:
				c.listAt[depth], below = true, slices.AppendSeq(below, v.Elements())
			case starlark.Tuple:
				below = append(below, v...)
			case *starlark.Dict:
				for _, item := range v.Items() {
					below = append(below, item)
				}
			}
		}
		level = below
	}
	return c
}

// decode returns a frozen value, so that a script cannot change a state by mistake.
func (c *codec) decode(s state) starlark.Value {
	if s == "" { // the result of a failed call
		return starlark.None
	}
	d := decoder{c, []byte(s)}
	v := d.value(0, false)
	v.Freeze()
	return v
}

type decoder struct {
	*codec
	rest []byte
}

func (d *decoder) head() (tag byte, n int64) {
	n, size := binary.Varint(d.rest[1:])
	tag, d.rest = d.rest[0], d.rest[1+size:]
	return tag, n
}

func (d *decoder) text(n int64) (text string) {
	text, d.rest = string(d.rest[:n]), d.rest[n:]
	return text
}

// value reads the next value. A key, in a set or dict, cannot be a list.
func (d *decoder) value(depth int, key bool) starlark.Value {
	switch tag, n := d.head(); tag {
	case tagBool:
		return starlark.Bool(n == 1)
	case tagInt:
		return starlark.MakeInt64(n)
	case tagBigInt:
		number, _ := new(big.Int).SetString(d.text(n), 16)
		return starlark.MakeBigInt(number)
	case tagFloat:
		return starlark.Float(math.Float64frombits(uint64(n)))
	case tagString:
		return starlark.String(d.text(n))
	case tagSequence:
		items := make(starlark.Tuple, n)
		for i := range items {
			items[i] = d.value(depth+1, key)
		}
		if d.listAt[depth] && !key {
			return starlark.NewList(items)
		}
		return items
	case tagSet:
		set := starlark.NewSet(int(n))
		for range n {
			_ = set.Insert(d.value(depth+1, true)) // it was in a set before
		}
		return set
	case tagDict:
		dict := starlark.NewDict(int(n))
		for range n {
			d.head()
			_ = dict.SetKey(d.value(depth+2, true), d.value(depth+2, key)) // it was a key before
		}
		return dict
	}
	return starlark.None
}

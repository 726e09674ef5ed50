package arena

import (
	"bytes"
	"cmp"
	"math/bits"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// IsTrue is Starlark's bool.
func (a *Arena) IsTrue(v Value) bool { return v == True || v != False && a.isTrue(v) }

func (a *Arena) isTrue(v Value) bool {
	switch v.Kind() {
	case kindNone:
		return false
	case Short, Long, Tuple, Range, List, Dict, Set:
		return a.Len(v) > 0
	case Float:
		return a.float(v) != 0
	case Foreign:
		return bool(a.unbox(v).Truth())
	}
	return v != 0
}

// Equal is Starlark's ==.
func (a *Arena) Equal(x, y Value) bool {
	if x.IsAtom() && y.IsAtom() {
		return x == y
	}
	return a.equal(x, y, starlark.CompareLimit)
}

// equal takes no short cut for a container and itself, which Starlark refuses if it is too deep.
func (a *Arena) equal(x, y Value, depth int) bool {
	if x.Kind() == Tuple && y.Kind() == Tuple {
		return x.length() == y.length() && a.equalItems(a.Words(x), a.Words(y), depth)
	}
	if x.isNumber() && y.isNumber() {
		return a.orderNumbers(x, y) == 0
	}
	if x.Kind() != y.Kind() || x.IsAtom() {
		if x.Kind() == Foreign || y.Kind() == Foreign {
			Decline("this comparison")
		}
		return x == y
	}
	switch x.Kind() {
	case Long:
		return bytes.Equal(a.long(x), a.long(y))
	case List:
		return a.Len(x) == a.Len(y) && a.equalItems(a.Items(x), a.Items(y), depth)
	case Set:
		return a.Len(x) == a.Len(y) && a.HasAll(y, a.Items(x))
	case Dict:
		return a.Len(x) == a.Len(y) && a.equalEntries(x, y, depth)
	}
	panic(Declined("this comparison"))
}

func (a *Arena) equalItems(xs, ys []Value, depth int) bool {
	depth = deeper(depth)
	for i, x := range xs {
		if y := ys[i]; (x|y)&1 == 0 || x.IsAtom() && y.IsAtom() {
			if x != y {
				return false
			}
		} else if !a.equal(x, y, depth) {
			return false
		}
	}
	return true
}

func (a *Arena) equalEntries(x, y Value, depth int) bool {
	values := a.Values(x)
	for i, key := range a.Items(x) {
		if other := a.Get(y, key); other == Unset || !a.equal(values[i], other, deeper(depth)) {
			return false
		}
	}
	return true
}

func deeper(depth int) int {
	if depth <= 1 {
		panic(Declined("a comparison of deeply nested values"))
	}
	return depth - 1
}

// Order returns a number below, at or above zero as x is less than, equal to or more than y.
func (a *Arena) Order(x, y Value) int {
	if (x|y)&1 == 0 {
		return cmp.Compare(x, y)
	}
	return a.order(x, y, starlark.CompareLimit)
}

func (a *Arena) order(x, y Value, depth int) int {
	switch kind := x.Kind(); {
	case kind == Tuple && y.Kind() == Tuple:
		return a.orderItems(a.Words(x), a.Words(y), deeper(depth))
	case kind == Short && y.Kind() == Short:
		// Reversed, the bytes come first in their order, and the length breaks a tie.
		return cmp.Compare(bits.ReverseBytes64(x.content())|uint64(x.shortLength()), bits.ReverseBytes64(y.content())|uint64(y.shortLength()))
	case x.IsString() && y.IsString():
		return bytes.Compare(a.Text(x), a.Text(y))
	case kind == List && y.Kind() == List:
		return a.orderItems(a.Items(x), a.Items(y), deeper(depth))
	case kind == Bool && y.Kind() == Bool:
		return cmp.Compare(x, y)
	case x.isNumber() && y.isNumber():
		return a.orderNumbers(x, y)
	}
	panic(Declined("this comparison"))
}

func (a *Arena) orderItems(xs, ys []Value, depth int) int {
	for i, x := range xs[:min(len(xs), len(ys))] {
		switch y := ys[i]; {
		case (x|y)&1 == 0:
			if x != y {
				return cmp.Compare(x, y)
			}
		case !a.equal(x, y, depth):
			return a.order(x, y, depth)
		}
	}
	return len(xs) - len(ys)
}

func (a *Arena) orderNumbers(x, y Value) int {
	if (x|y)&1 == 0 {
		return cmp.Compare(x, y)
	}
	// Rounding can make unequal numbers seem equal, but never reverses them.
	p, _ := a.Number(x)
	q, _ := a.Number(y)
	switch {
	case p < q:
		return -1
	case p > q:
		return 1
	case p == q && -1<<53 < p && p < 1<<53:
		return 0
	}
	if less, _ := starlark.Compare(syntax.LT, a.Export(x), a.Export(y)); less {
		return -1
	}
	if more, _ := starlark.Compare(syntax.GT, a.Export(x), a.Export(y)); more {
		return 1
	}
	return 0
}

// Less is Starlark's < or, if orEqual, its <=. Sets are ordered by inclusion.
func (a *Arena) Less(x, y Value, orEqual bool) bool {
	if x.Kind() == Set && y.Kind() == Set {
		return (a.Len(x) < a.Len(y) || orEqual && a.Len(x) == a.Len(y)) && a.HasAll(y, a.Items(x))
	}
	order := a.Order(x, y)
	return order < 0 || orEqual && order == 0
}

// Contains is Starlark's in.
func (a *Arena) Contains(container, item Value) bool {
	switch container.Kind() {
	case Tuple:
		return a.IndexOf(a.Words(container), item) >= 0
	case List:
		return a.IndexOf(a.Items(container), item) >= 0
	case Dict, Set:
		return a.Get(container, item) != Unset
	case Short, Long:
		return a.Find(a.Text(container), item) >= 0
	case Range:
		return a.inRange(a.Words(container), item.Int())
	}
	panic(Declined("in, on this type"))
}

func (a *Arena) inRange(items []Value, n int) bool {
	if len(items) < 2 {
		return a.IndexOf(items, Int(n)) >= 0
	}
	distance, step := Int(n)-items[0], items[1]-items[0]
	return distance%step == 0 && uint64(distance/step) < uint64(len(items))
}

// Find returns where a string first occurs in a text, or -1.
func (a *Arena) Find(text []byte, part Value) int {
	if part&0xff == Char(0) {
		return bytes.IndexByte(text, byte(part.content()))
	}
	return bytes.Index(text, a.Text(part))
}

// IndexOf returns the position of the first item equal to x, or -1.
func (a *Arena) IndexOf(items []Value, x Value) int {
	if x.Kind() == Tuple && x.length() == 2 {
		if pair := a.Words(x); (pair[0]|pair[1])&1 == 0 {
			return a.indexOfPoint(items, x, pair[0], pair[1])
		}
	}
	for i, item := range items {
		if (item|x)&1 == 0 {
			if item == x {
				return i
			}
		} else if a.Equal(item, x) {
			return i
		}
	}
	return -1
}

// indexOfPoint is IndexOf for a pair of integers, which is how most scripts name a square.
func (a *Arena) indexOfPoint(items []Value, point, p, q Value) int {
	for i, item := range items {
		if item.Kind() == Tuple && item.length() == 2 {
			if pair := a.Words(item); (pair[0]|pair[1])&1 == 0 {
				if pair[0] == p && pair[1] == q {
					return i
				}
				continue
			}
		}
		if a.Equal(item, point) {
			return i
		}
	}
	return -1
}

// HasAll reports whether a table has all those keys.
func (a *Arena) HasAll(table Value, keys []Value) bool {
	for _, key := range keys {
		if a.Get(table, key) == Unset {
			return false
		}
	}
	return true
}

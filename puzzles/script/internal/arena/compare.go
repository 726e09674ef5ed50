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

// Equal is Starlark's ==. It declines values that differ only as a list does from
// a tuple, or True from 1, so that the interpreter can say that this is a slip.
func (a *Arena) Equal(x, y Value) bool {
	if x.IsAtom() && y.IsAtom() {
		return sameAtom(x, y)
	}
	if p, q, ok := a.points(x, y); ok {
		return p[0] == q[0] && p[1] == q[1]
	}
	return a.equal(x, y, starlark.CompareLimit)
}

// Twin returns 1 for True and True for 1, the like for False and 0, and Unset for anything else.
func (v Value) Twin() Value {
	switch v {
	case False:
		return Int(0)
	case True:
		return Int(1)
	case Int(0):
		return False
	case Int(1):
		return True
	}
	return Unset
}

// ErrTwins declines work that compares True with 1, or False with 0.
const ErrTwins = DeclinedError("a comparison of a boolean with its number")

func sameAtom(x, y Value) bool {
	if (x^y)&1 == 1 && x.Twin() == y {
		panic(ErrTwins)
	}
	return x == y
}

// IsPair reports whether v is a tuple of two items.
func (v Value) IsPair() bool {
	return v&(mostInWindow<<lengthShift|kindMask) == 2<<lengthShift|Value(Tuple)
}

// points returns the items of two pairs of integers, which is how most scripts name a square.
func (a *Arena) points(x, y Value) (p, q []Value, ok bool) {
	if !x.IsPair() || !y.IsPair() {
		return nil, nil, false
	}
	p, q = a.Words(x), a.Words(y)
	return p, q, (p[0] | p[1] | q[0] | q[1]).IsInt()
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
		a.declineSlip(x, y, depth)
		a.declineSlip(y, x, depth)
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
	panic(DeclinedError("this comparison"))
}

func (a *Arena) declineSlip(x, y Value, depth int) {
	switch {
	case x.Kind() == List && y.Kind() == Tuple && a.Len(x) == y.length() && a.equalItems(a.Items(x), a.Words(y), depth):
		Decline("a comparison of a list with a tuple of the same items")
	case x.Kind() == Bool && y.isNumber() && a.orderNumbers(x.Twin(), y) == 0:
		panic(ErrTwins)
	}
}

func (a *Arena) equalItems(xs, ys []Value, depth int) bool {
	depth = deeper(depth)
	for i, x := range xs {
		if y := ys[i]; (x|y)&1 == 0 || x.IsAtom() && y.IsAtom() {
			if !sameAtom(x, y) {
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
		panic(DeclinedError("a comparison of deeply nested values"))
	}
	return depth - 1
}

// Order returns a number below, at or above zero as x is less than, equal to or more than y.
func (a *Arena) Order(x, y Value) int {
	if (x|y)&1 == 0 {
		return cmp.Compare(x, y)
	}
	if p, q, ok := a.points(x, y); ok {
		if p[0] != q[0] {
			return cmp.Compare(p[0], q[0])
		}
		return cmp.Compare(p[1], q[1])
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
	panic(DeclinedError("this comparison"))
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

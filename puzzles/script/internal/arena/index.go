package arena

import "math/bits"

// Len is Starlark's len.
func (a *Arena) Len(v Value) int {
	switch v.Kind() {
	case Tuple, Long, Range:
		return v.length()
	case Short:
		return v.shortLength()
	case List:
		return a.Word(v).length()
	case Dict, Set:
		return tableLength(a.Words(v))
	}
	panic(DeclinedError("the length of this type"))
}

// Index is Starlark's x[i].
func (a *Arena) Index(x, i Value) Value {
	switch x.Kind() {
	case Tuple, Range:
	case List:
		x = *a.Word(x)
	case Long:
		return Char(a.bytes[x.space()][x.offset()+position(i.Int(), x.length())])
	case Short:
		return Char(byte(x.content() >> (8 * position(i.Int(), x.shortLength()))))
	case Dict:
		v := a.Get(x, i)
		if v == Unset {
			Decline("a missing key")
		}
		return v
	default:
		Decline("an index into this type")
	}
	return a.words[x.space()][x.offset()+position(i.Int(), x.length())]
}

// Item is the usual case of Index, and small enough to be inlined: it succeeds for
// a tuple or list and a position counted from the front.
func (a *Arena) Item(x, i Value) (Value, bool) {
	space := a.words[x>>spaceShift&1]
	if x&kindMask == Value(List) {
		x = space[uint64(x)>>offsetShift]
	}
	at := bits.RotateLeft64(uint64(i), -1) // an odd word, which is no integer, becomes too large
	if x&kindMask != Value(Tuple) || at >= uint64(x>>lengthShift&mostInWindow) {
		return 0, false
	}
	return space[uint64(x)>>offsetShift+at], true
}

// SetIndex is Starlark's x[i] = v.
func (a *Arena) SetIndex(x, i, v Value) {
	if x.Kind() == Dict {
		a.Put(x, i, v)
		return
	}
	items := a.Words(a.changing(x, List)[headItems])
	items[position(i.Int(), len(items))] = v
}

// Bounds resolves the ends of a slice of n items. Either may be None.
func Bounds(low, high Value, n int) (i, j int) {
	return min(max(bound(low, n, 0), 0), n), min(max(bound(high, n, n), 0), n)
}

func clamp(i, n int) int {
	if i < 0 {
		return max(i+n, 0)
	}
	return min(i, n)
}

func bound(v Value, n, usual int) int {
	if v == None {
		return usual
	}
	if v < 0 {
		return v.Int() + n
	}
	return v.Int()
}

// Slice is Starlark's x[low:high].
func (a *Arena) Slice(x, low, high Value) Value {
	n := x.length()
	if x.Kind() != Tuple && x.Kind() != Long {
		n = a.Len(x)
	}
	i, j := 0, n
	if low != None {
		i = clamp(low.Int(), n)
	}
	if high != None {
		j = max(i, clamp(high.Int(), n))
	}
	switch x.Kind() {
	case Tuple, Range:
		return x.part(i, j)
	case Short, Long:
		return a.Substring(x, i, j)
	case List:
		return a.ListOf(a.Copy(Tuple, a.Items(x)[i:j]))
	}
	panic(DeclinedError("a slice of this type"))
}

// Stride is Starlark's x[low:high:step].
func (a *Arena) Stride(x, low, high, step Value) Value {
	if step == None {
		return a.Slice(x, low, high)
	}
	if step == Int(-1) && low == None && high == None && x.Kind() == Tuple {
		items := a.Words(x)
		v, reversed := a.Make(Tuple, len(items))
		for i, item := range items {
			reversed[len(items)-1-i] = item
		}
		return v
	}
	n, by := a.Len(x), step.Int()
	var first, end int
	if by > 0 {
		first, end = Bounds(low, high, n)
	} else {
		first, end = min(bound(low, n, n-1), n-1), max(bound(high, n, -1), -1)
	}
	count := RangeLen(first, end, by)
	switch x.Kind() {
	case Short, Long:
		text := a.Text(x)
		a.Scratch = a.Scratch[:0]
		for i := range count {
			a.Scratch = append(a.Scratch, text[first+i*by])
		}
		return a.String(a.Scratch)
	case Tuple, List, Range:
		v, picked := a.Make(Tuple, count)
		items := a.Items(x)
		for i := range picked {
			picked[i] = items[first+i*by]
		}
		return a.like(x, v)
	}
	panic(DeclinedError("a slice of this type"))
}

// RangeLen returns the number of items in range(start, stop, step).
func RangeLen(start, stop, step int) int {
	switch {
	case step == 1:
		return max(stop-start, 0)
	case step == -1:
		return max(start-stop, 0)
	case step > 0:
		return max(stop-start+step-1, 0) / step
	case step < 0:
		return max(start-stop-step-1, 0) / -step
	}
	panic(DeclinedError("a step of zero"))
}

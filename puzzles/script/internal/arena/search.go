package arena

import (
	"bytes"
	"slices"
)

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
		return a.Find(container, item) >= 0
	case Range:
		return a.inRange(a.Words(container), item.Int())
	}
	panic(DeclinedError("in, on this type"))
}

func (a *Arena) inRange(items []Value, n int) bool {
	if len(items) < 2 {
		return a.IndexOf(items, Int(n)) >= 0
	}
	distance, step := Int(n)-items[0], items[1]-items[0]
	return distance%step == 0 && uint64(distance/step) < uint64(len(items))
}

// Find returns where one string first occurs in another, or -1.
func (a *Arena) Find(text, part Value) int {
	if letter, ok := part.Letter(); ok {
		return a.findLetter(text, letter)
	}
	return bytes.Index(a.Text(text), a.Text(part))
}

// IndexOf returns the position of the first item equal to x, or -1.
func (a *Arena) IndexOf(items []Value, x Value) int {
	if x.IsPair() {
		if pair := a.Words(x); (pair[0]|pair[1])&1 == 0 {
			return a.indexOfPoint(items, x, pair[0], pair[1])
		}
	}
	for i, item := range items {
		if x.IsAtom() && item.IsAtom() {
			if item == x {
				return i
			}
		} else if a.Equal(item, x) {
			return i
		}
	}
	if twin := x.Twin(); twin != Unset && slices.Contains(items, twin) {
		panic(ErrTwins)
	}
	return -1
}

// indexOfPoint is IndexOf for a pair of integers.
func (a *Arena) indexOfPoint(items []Value, point, p, q Value) int {
	for i, item := range items {
		if item.IsPair() {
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

// Package each applies a function to the items of a slice.
package each

import "slices"

// Of returns the image of each item, in order, or nil if there are none.
func Of[A, B any](items []A, image func(A) B) []B { return Append(nil, items, image) }

// Append appends the image of each item.
func Append[A, B any](dst []B, items []A, image func(A) B) []B {
	dst = slices.Grow(dst, len(items))
	for _, item := range items {
		dst = append(dst, image(item))
	}
	return dst
}

//go:build !linux

package stategraph

func newTable[T uint32 | uint64](length int) []T { return make([]T, length) }

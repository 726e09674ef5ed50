package stategraph

import (
	"syscall"
	"unsafe"
)

// newTable returns a slice that will be read all over. If it is large, it asks for huge pages,
// since with small ones most reads would miss the processor's cache of addresses as well.
func newTable[T uint32 | uint64](length int) []T {
	const hugePage = 2 << 20
	table := make([]T, length)
	if size := length * int(sizeOf[T]()); size >= 2*hugePage {
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), size), syscall.MADV_HUGEPAGE) // it is only advice
	}
	return table
}

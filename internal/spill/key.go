package spill

// A key is a state in the form that is sorted and stored.
type key interface{ uint64 | string }

// A keyKind has the loops that must be written apart for each type of key to be fast.
type keyKind[K key] interface {
	// bytes returns what orders as the key does, and key undoes it.
	bytes(k K) []byte
	key(bytes []byte) K
	// hash is well mixed, and the same in every process and release.
	hash(k K) uint64
	// footprint returns the memory that keys take.
	footprint(keys []K) int

	// newSieve returns a function that drops, in place, some of the keys that it has met before.
	newSieve() func(keys []K) []K
	// sort returns the keys in order, in either slice. The two are equally long.
	sort(keys, spare []K) []K
	// merge fills out with the union of two sorted lists, until any of the three ends.
	// It returns how far it got in each.
	merge(out, x, y []K) (n, i, j int)
	// subtract moves to the first n places of x what is not in y, until either ends.
	subtract(x, y []K) (n, i, j int)

	// pack appends sorted keys in compressed form, and unpack fills a slice with them again.
	pack(dst []byte, keys []K) []byte
	unpack(keys []K, packed []byte)
	// blockLength is the most keys that are packed together.
	blockLength() int
}

// bit is compiled without a branch.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

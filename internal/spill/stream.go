package spill

import "slices"

// A stream returns sorted keys without repeats, a block at a time, and then nothing
// for ever. A block is the caller's to change until it asks for the next.
type stream[K key] func() []K

func streamOf[K key](keys []K) stream[K] {
	return func() (block []K) {
		block, keys = keys, nil
		return block
	}
}

// union merges any number of streams, two at a time.
func union[K key](kind keyKind[K], streams []stream[K]) stream[K] {
	switch len(streams) {
	case 0:
		return streamOf[K](nil)
	case 1:
		return streams[0]
	}
	left, right := union(kind, streams[:len(streams)/2]), union(kind, streams[len(streams)/2:])
	out := make([]K, kind.blockLength())
	var x, y []K
	return func() (block []K) {
		if len(x) == 0 {
			x = left()
		}
		if len(y) == 0 {
			y = right()
		}
		switch {
		case len(y) == 0 || len(x) > 0 && x[len(x)-1] < y[0]:
			block, x = x, nil
		case len(x) == 0 || y[len(y)-1] < x[0]:
			block, y = y, nil
		default:
			n, i, j := kind.merge(out, x, y)
			block, x, y = out[:n], x[i:], y[j:]
		}
		return block
	}
}

// without leaves out of a stream the keys that a cursor reads.
func without[K key](kind keyKind[K], all stream[K], known *cursor[K]) stream[K] {
	var x, y []K
	return func() (block []K) {
		for len(block) == 0 {
			if len(x) == 0 {
				x = all()
			}
			if len(x) > 0 && len(y) == 0 {
				y = known.next(x[0])
			}
			if len(x) == 0 || len(y) == 0 {
				block, x = x, nil
				return block
			}
			n, i, j := kind.subtract(x, y)
			block, x, y = x[:n], x[i:], y[j:]
		}
		return block
	}
}

// within streams the keys of a cursor that are in a bucket.
func within[K key](kind keyKind[K], c *cursor[K], b Bucket) stream[K] {
	var from, to K
	if b.From != nil {
		from = kind.key(b.From)
	}
	if b.To != nil {
		to = kind.key(b.To)
	}
	ended := false
	return func() []K {
		if ended {
			return nil
		}
		block := c.next(from)
		if b.To != nil && len(block) > 0 && block[len(block)-1] >= to {
			end, _ := slices.BinarySearch(block, to)
			block, ended = block[:end], true
		}
		begin, _ := slices.BinarySearch(block, from)
		return block[begin:]
	}
}

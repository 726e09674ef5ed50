package stategraph

import "slices"

// A list grows a page at a time. A slice would be copied again and again, and at
// its peak take more than twice the memory of what it holds.
type list[T any] struct {
	pages [][]T
	len   int
	// reserved, if large enough, is where the pages lie end to end.
	reserved []T
}

const pageSize = 1 << 13

func (l *list[T]) at(i int32) *T { return &l.pages[uint32(i)/pageSize][uint32(i)%pageSize] }

func (l *list[T]) add(item T) {
	if l.len%pageSize == 0 {
		l.pages = append(l.pages, l.newPage())
	}
	page := &l.pages[len(l.pages)-1]
	*page = extend(*page, item)
	l.len++
}

func (l *list[T]) newPage() []T {
	switch {
	case l.len < len(l.reserved):
		return l.reserved[l.len:l.len]
	case l.len == 0: // most lists stay short
		return nil
	}
	return make([]T, 0, pageSize)
}

// run returns the items from begin up to end, or to the end of their page if that comes first.
func (l *list[T]) run(begin, end int) []T {
	page := l.pages[begin/pageSize][begin%pageSize:]
	return page[:min(len(page), end-begin)]
}

// all returns the items as one slice.
func (l *list[T]) all() []T {
	if l.len <= len(l.reserved) {
		return l.reserved[:l.len]
	}
	return slices.Concat(l.pages...)
}

func (l *list[T]) bytes() int64 { return sizeOf[T]() * int64(max(l.len, len(l.reserved))) }

// extend is append for a slice that may become long and must stay in one piece.
func extend[T any](items []T, item T) []T { return append(withRoom(items, 1), item) }

// withRoom makes room for n more items. Until the slice is so large that spare
// room matters, it doubles, which leaves a quarter as much garbage as append does.
func withRoom[T any](items []T, n int) []T {
	const large = 32 << 20
	if cap(items)-len(items) >= n || int64(len(items))*sizeOf[T]() >= large {
		return items
	}
	return append(make([]T, 0, max(2*len(items), len(items)+n, 8)), items...)
}

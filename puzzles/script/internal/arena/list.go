package arena

// A list, dict or set is a header of these words, so that all who hold it see it change.
const (
	headItems = iota // a window on its items, or its keys
	headRoom         // how many there is room for
	headLocks        // how many loops are going through it, or frozen
	headGaps         // how many of a table's keys have been deleted
	headIndex        // a window on a large table's hash index

	listWords  = headLocks + 1
	tableWords = headIndex + 1
)

const frozen = -1

// IsMutable reports whether v is a list, dict or set.
func (v Value) IsMutable() bool { return v.Kind() == List || v.Kind() == Dict || v.Kind() == Set }

// ListOf returns a list that takes over the words of a new tuple.
func (a *Arena) ListOf(tuple Value) Value {
	v, head := a.Make(List, listWords)
	head[headItems], head[headRoom], head[headLocks] = tuple, Value(tuple.length()), 0
	return v
}

// Items returns what a loop over v would give. The slice is v's own.
func (a *Arena) Items(v Value) []Value {
	if v.Kind() == List {
		v = *a.Word(v)
	} else if v.Kind() != Tuple {
		v = a.otherItems(v)
	}
	return a.Words(v)
}

func (a *Arena) otherItems(v Value) Value {
	switch v.Kind() {
	case Range, View:
		return v
	case Dict, Set:
		return a.closeGaps(v)[headItems]
	}
	panic(DeclinedError("a value that is not iterable"))
}

// Freeze forbids changes to a list, dict or set, though not to its items.
func (a *Arena) Freeze(v Value) { a.Words(v)[headLocks] = frozen }

// Lock forbids changes to v, as a loop over it does, and reports whether any were possible.
func (a *Arena) Lock(v Value) bool { return a.addLocks(v, 1) }

// Unlock undoes one Lock.
func (a *Arena) Unlock(v Value) { a.addLocks(v, -1) }

func (a *Arena) addLocks(v, n Value) bool {
	if !v.IsMutable() || a.Words(v)[headLocks] == frozen {
		return false
	}
	a.Words(v)[headLocks] += n
	return true
}

// changing returns the header of a value of that kind, which is about to change.
func (a *Arena) changing(v Value, kind Kind) []Value {
	if v.Kind() == kind {
		if head := a.Words(v); head[headLocks] == 0 {
			return head
		}
	}
	panic(DeclinedError("a change to a value that is frozen, in a loop or of another type"))
}

// lengthen adds n words to a list, and returns all its items.
func (a *Arena) lengthen(list Value, n int) []Value {
	head := a.changing(list, List)
	n += head[headItems].length()
	if n > int(head[headRoom]) {
		const least = 8
		larger, room := a.Make(Tuple, max(least, 2*n))
		copyWords(room, a.Words(head[headItems]))
		head[headItems], head[headRoom] = larger, Value(len(room))
	}
	head[headItems] = head[headItems].part(0, n)
	return a.Words(head[headItems])
}

// Append adds an item to a list.
func (a *Arena) Append(list, item Value) {
	items := a.lengthen(list, 1)
	items[len(items)-1] = item
}

// Extend adds items to a list.
func (a *Arena) Extend(list Value, more []Value) {
	items := a.lengthen(list, len(more))
	copyWords(items[len(items)-len(more):], more)
}

// Insert puts an item at position i of a list, which may be its length.
func (a *Arena) Insert(list Value, i int, item Value) {
	items := a.lengthen(list, 1)
	copy(items[i+1:], items[i:])
	items[i] = item
}

// Remove takes the item at position i out of a list. A negative i counts from the end.
func (a *Arena) Remove(list Value, i int) Value {
	head := a.changing(list, List)
	items := a.Words(head[headItems])
	i = position(i, len(items))
	item := items[i]
	if i == 0 { // a list that serves as a queue
		head[headItems] = head[headItems].part(1, len(items))
		head[headRoom]--
		return item
	}
	copy(items[i:], items[i+1:])
	head[headItems] = head[headItems].part(0, len(items)-1)
	return item
}

// Clear empties a list, dict or set.
func (a *Arena) Clear(v Value) {
	head := a.changing(v, v.Kind())
	clear(head)
	head[headItems] = Value(Tuple)
}

// position resolves an index into so many items.
func position(i, n int) int {
	if i < 0 {
		i += n
	}
	if uint(i) >= uint(n) {
		panic(DeclinedError("an index out of range"))
	}
	return i
}

package compile

import (
	"slices"

	"example.com/wend/puzzles/script/internal/arena"
)

// This file has the built-ins that make or order a collection.

// optionalItems returns the items of the first argument, if there is one.
func (m *Machine) optionalItems(args []value) []value {
	if len(args) == 0 {
		return nil
	}
	return m.Items(args[0])
}

func (m *Machine) listOf(items []value) value { return m.ListOf(m.Copy(arena.Tuple, items)) }

func (m *Machine) tupleOf(v value) value {
	if v.Kind() == arena.Tuple {
		return v
	}
	return m.Copy(arena.Tuple, m.Items(v))
}

func newTuple(m *Machine, args []value) value { return m.Copy(arena.Tuple, m.optionalItems(args)) }
func newList(m *Machine, args []value) value  { return m.listOf(m.optionalItems(args)) }

func newSet(m *Machine, args []value) value {
	if len(args) > 0 && args[0].Kind() == arena.Set {
		return m.Clone(args[0])
	}
	items := m.optionalItems(args)
	set := m.NewTable(arena.Set, len(items)+arena.Spare)
	for _, item := range items {
		m.Put(set, item, arena.None)
	}
	return set
}

func newDict(m *Machine, args, keywords []value) value {
	if len(args) > 0 && args[0].Kind() == arena.Dict {
		return m.updated(m.Clone(args[0]), nil, keywords)
	}
	return m.updated(m.NewTable(arena.Dict, 0), args, keywords)
}

func (m *Machine) updated(dict value, sources, keywords []value) value {
	for _, source := range sources {
		m.Update(dict, source)
	}
	for pair := range slices.Chunk(keywords, 2) {
		m.Put(dict, pair[0], pair[1])
	}
	return dict
}

func newRange(m *Machine, args []value) value {
	start, stop, step := 0, args[0].Int(), 1
	if len(args) > 1 {
		start, stop = stop, args[1].Int()
	}
	if len(args) > 2 {
		step = args[2].Int()
	}
	if step == 1 && 0 <= start && 0 <= stop && stop <= m.Len(m.counting) {
		return m.Slice(m.counting, arena.Int(start), arena.Int(stop))
	}
	return m.listRange(start, stop, step)
}

func (m *Machine) listRange(start, stop, step int) value {
	v, items := m.Make(arena.Range, arena.RangeLen(start, stop, step))
	for i := range items {
		items[i] = arena.Int(start + i*step)
	}
	return v
}

func enumerate(m *Machine, args []value) value {
	items, first := m.Items(args[0]), 0
	if len(args) > 1 {
		first = args[1].Int()
	}
	v, pairs := m.Make(arena.Tuple, len(items))
	for i, item := range items {
		pairs[i] = m.pair(arena.Int(first+i), item)
	}
	return m.ListOf(v)
}

func zip(m *Machine, args []value) value {
	n := 0
	for i, arg := range args {
		if length := len(m.Items(arg)); i == 0 || length < n {
			n = length
		}
	}
	v, rows := m.Make(arena.Tuple, n)
	for i := range rows {
		rows[i], _ = m.Make(arena.Tuple, len(args))
	}
	for column, arg := range args {
		for i, item := range m.Items(arg)[:n] {
			m.Words(rows[i])[column] = item
		}
	}
	return m.ListOf(v)
}

func reversed(m *Machine, args []value) value {
	list := m.listOf(m.Items(args[0]))
	slices.Reverse(m.Items(list))
	return list
}

// A ranked is an item with the key that it is sorted by.
type ranked struct{ key, item value }

// sortingOptions reads the keywords of sorted, min and max.
func (m *Machine) sortingOptions(keywords []value) (key, reverse value) {
	key, reverse = arena.Unset, arena.Unset
	for pair := range slices.Chunk(keywords, 2) {
		switch name, v := m.Text(pair[0]), pair[1]; {
		case string(name) == "key" && (v.Kind() == arena.Function || v.Kind() == arena.Builtin):
			key = v
		case string(name) == "reverse" && v.Kind() == arena.Bool:
			reverse = v
		default:
			arena.Decline("this keyword")
		}
	}
	return key, reverse
}

// keysOf applies a function, unless it is Unset, to the items of a collection.
func (m *Machine) keysOf(collection value, items []value, key value) []value {
	if key == arena.Unset {
		return items
	}
	_, keys := m.Make(arena.Tuple, len(items))
	m.Lock(collection)
	for i := range items {
		keys[i] = m.apply(key, items[i:i+1], nil)
	}
	m.Unlock(collection)
	return keys
}

func sorted(m *Machine, args, keywords []value) value {
	key, reverse := m.sortingOptions(keywords)
	return m.ListOf(m.sorted(args[0], key, reverse == arena.True))
}

// sorted returns a new tuple. It makes the interpreter's own comparisons, so it meets the same errors.
func (m *Machine) sorted(collection, key value, reverse bool) value {
	const insertionBlock = 20 // up to which Go's stable sort is an insertion sort
	v := m.Copy(arena.Tuple, m.Items(collection))
	items := m.Words(v)
	if key == arena.Unset && !reverse {
		switch {
		case len(items) <= insertionBlock:
			for i := range items {
				for j := i; j > 0 && m.Order(items[j], items[j-1]) < 0; j-- {
					items[j], items[j-1] = items[j-1], items[j]
				}
			}
		case slices.ContainsFunc(items, func(v value) bool { return !v.IsInt() }):
			slices.SortStableFunc(items, m.Order)
		default:
			slices.Sort(items)
		}
		return v
	}
	keys := m.keysOf(collection, items, key)
	m.ranked = m.ranked[:0]
	for i, item := range items {
		m.ranked = append(m.ranked, ranked{keys[i], item})
	}
	slices.SortStableFunc(m.ranked, func(x, y ranked) int {
		if reverse {
			return m.Order(y.key, x.key)
		}
		return m.Order(x.key, y.key)
	})
	for i, r := range m.ranked {
		items[i] = r.item
	}
	return v
}

// extreme returns max for a sign of 1, and min for -1.
func extreme(sign int) func(m *Machine, args, keywords []value) value {
	return func(m *Machine, args, keywords []value) value {
		key, reverse := m.sortingOptions(keywords)
		collection, items := arena.None, args
		if len(args) == 1 {
			collection, items = args[0], m.Items(args[0])
		}
		if len(items) == 0 || reverse != arena.Unset {
			arena.Decline("this call of min or max")
		}
		m.Lock(collection)
		best, bestKey := arena.Unset, arena.Unset
		for i, item := range items { // each key is compared before the next is made, which might change it
			rank := m.keysOf(arena.None, items[i:i+1], key)[0]
			if i == 0 || sign*m.Order(rank, bestKey) > 0 {
				best, bestKey = item, rank
			}
		}
		m.Unlock(collection)
		return best
	}
}

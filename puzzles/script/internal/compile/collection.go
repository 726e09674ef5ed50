package compile

import (
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

// This file has the methods of lists, dicts and sets. The receiver is args[0].

func empty(m *Machine, args []value) value {
	m.Clear(args[0])
	return arena.None
}

func appendItem(m *Machine, args []value) value {
	m.Append(args[0], args[1])
	return arena.None
}

func extend(m *Machine, args []value) value {
	m.Extend(args[0], m.Items(args[1]))
	return arena.None
}

func insert(m *Machine, args []value) value {
	i, _ := arena.Bounds(arena.Int(args[1].Int()), arena.None, m.Len(args[0]))
	m.Insert(args[0], i, args[2])
	return arena.None
}

func indexOfItem(m *Machine, args []value) value {
	items := m.Items(args[0])
	i, j := arena.Bounds(argument(args, 2, arena.None), argument(args, 3, arena.None), len(items))
	return arena.Int(i + found(m.IndexOf(items[i:max(i, j)], args[1])))
}

func removeItem(m *Machine, args []value) value {
	m.Remove(args[0], found(m.IndexOf(m.Items(args[0]), args[1])))
	return arena.None
}

func popItem(m *Machine, args []value) value {
	return m.Remove(args[0], argument(args, 1, arena.Int(-1)).Int())
}

func get(m *Machine, args []value) value {
	return or(m.Get(args[0], args[1]), argument(args, 2, arena.None))
}

func setDefault(m *Machine, args []value) value {
	v := m.Get(args[0], args[1])
	if v == arena.Unset {
		v = argument(args, 2, arena.None)
		m.Put(args[0], args[1], v)
	}
	return v
}

func popKey(m *Machine, args []value) value {
	return checked(or(m.Delete(args[0], args[1]), argument(args, 2, arena.Unset)))
}

func popEntry(m *Machine, args []value) value {
	key := m.First(args[0])
	return m.pair(key, m.Delete(args[0], key))
}

func entries(m *Machine, args []value) value {
	values := m.Values(args[0])
	v, pairs := m.Make(arena.Tuple, len(values))
	for i, key := range m.Items(args[0]) {
		pairs[i] = m.pair(key, values[i])
	}
	return m.ListOf(v)
}

func updateDict(m *Machine, args, keywords []value) value {
	m.updated(args[0], args[1:], keywords)
	return arena.None
}

func addMember(m *Machine, args []value) value {
	m.Put(args[0], args[1], arena.None)
	return arena.None
}

func discard(m *Machine, args []value) value {
	m.Delete(args[0], args[1])
	return arena.None
}

func removeMember(m *Machine, args []value) value { return checked(m.Delete(args[0], args[1])) }

func popMember(m *Machine, args []value) value {
	member := m.First(args[0])
	m.Delete(args[0], member)
	return member
}

func updateSet(m *Machine, args []value) value {
	for _, source := range args[1:] {
		items := m.Items(source)
		m.Lock(source) // it might be the set itself
		for _, item := range items {
			m.Put(args[0], item, arena.None)
		}
		m.Unlock(source)
	}
	return arena.None
}

func combination(op syntax.Token) func(*Machine, []value) value {
	return func(m *Machine, args []value) value {
		set := args[0]
		for _, other := range args[1:] {
			set = m.Combine(op, set, m.Items(other))
		}
		return set
	}
}

func isSubset(m *Machine, args []value) value {
	common := m.Combine(syntax.AMP, args[0], m.Items(args[1]))
	return arena.Truth(m.Len(common) == m.Len(args[0]))
}

func isSuperset(m *Machine, args []value) value {
	return arena.Truth(m.HasAll(args[0], m.Items(args[1])))
}

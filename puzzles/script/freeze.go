package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/compile"
)

// freeze is StringDict.Freeze, which itself would recur for ever on a closure that refers to itself.
func freeze(file *syntax.File, globals starlark.StringDict) {
	if !hasClosures(file) {
		globals.Freeze() // which is much faster on large tables
		return
	}
	f := freezer{seen: map[starlark.Value]bool{}}
	for _, v := range globals {
		f.visit(v)
	}
	for _, container := range f.containers {
		container.Freeze()
	}
}

func hasClosures(file *syntax.File) (found bool) {
	syntax.Walk(file, func(n syntax.Node) bool {
		f := compile.FunctionOf(n)
		found = found || f != nil && len(f.FreeVars) > 0
		return !found
	})
	return found
}

// A freezer lists the containers that are to be frozen. Freezing one freezes its
// items, so any among them that would never finish are sealed first.
type freezer struct {
	seen       map[starlark.Value]bool
	containers []starlark.Value
}

// A sealed function is one whose variables are frozen by other means.
type sealed struct{ *starlark.Function }

func (sealed) Freeze() {}

func (s sealed) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return starlark.Call(thread, s.Function, args, kwargs)
}

func (f *freezer) visit(v starlark.Value) {
	switch v := v.(type) {
	case starlark.Tuple:
		for _, item := range v {
			f.visit(item)
		}
	case *starlark.Builtin:
		f.visit(v.Receiver())
	case *starlark.Function, *starlark.List, *starlark.Dict, *starlark.Set:
		if f.seen[v] {
			return
		}
		f.seen[v] = true
		parts := partsOf(v)
		f.visit(parts)
		if _, isFunction := v.(*starlark.Function); !isFunction {
			f.containers = append(f.containers, v)
			if recurs(parts, nil) {
				refill(v, seal(parts).(starlark.Tuple))
			}
		}
	}
}

// partsOf returns what a function or container holds, with a dict's keys and values by turns.
func partsOf(v starlark.Value) (parts starlark.Tuple) {
	switch v := v.(type) {
	case *starlark.Function:
		for i := range v.NumParams() {
			parts = append(parts, v.ParamDefault(i))
		}
		for i := range v.NumFreeVars() {
			_, captured := v.FreeVar(i)
			parts = append(parts, captured)
		}
	case *starlark.Dict:
		for key, value := range v.Entries() {
			parts = append(parts, key, value)
		}
	case starlark.Iterable:
		parts = slices.Collect(starlark.Elements(v))
	}
	return parts
}

// recurs reports whether v leads, through functions and tuples alone, to a function that is on the way to it.
func recurs(v starlark.Value, way []*starlark.Function) bool {
	switch v := v.(type) {
	case starlark.Tuple:
		return slices.ContainsFunc(v, func(item starlark.Value) bool { return recurs(item, way) })
	case *starlark.Function:
		return slices.Contains(way, v) || recurs(partsOf(v), append(way, v))
	}
	return false
}

func seal(v starlark.Value) starlark.Value {
	switch v := v.(type) {
	case starlark.Tuple:
		items := make(starlark.Tuple, len(v))
		for i, item := range v {
			items[i] = seal(item)
		}
		return items
	case *starlark.Function:
		if recurs(v, nil) {
			return sealed{v}
		}
	}
	return v
}

// refill cannot fail, since the container is not yet frozen and its keys were keys before.
func refill(container starlark.Value, parts starlark.Tuple) {
	switch container := container.(type) {
	case *starlark.List:
		for i, item := range parts {
			_ = container.SetIndex(i, item)
		}
	case *starlark.Set:
		_ = container.Clear()
		_ = container.InsertAll(parts.Iterate())
	case *starlark.Dict:
		_ = container.Clear()
		for entry := range slices.Chunk(parts, 2) {
			_ = container.SetKey(entry[0], entry[1])
		}
	}
}

package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/stategraph"
)

// successorsIn returns the states in what moves returned.
func successorsIn(a *arena.Arena, result arena.Value) []arena.Value {
	if result.Kind() == arena.Dict {
		return a.Values(result)
	}
	if result.Kind() == arena.View {
		arena.Decline("a view as the result")
	}
	return a.Items(result)
}

func (r runner[S]) next(dst []S, s S) []S {
	var altered string
	dst = r.successors(dst, s, &altered)
	if altered != "" {
		r.checkAltered(codec.AppendCode(nil, &r.store, s).Text(), altered)
	}
	return dst
}

// successors appends the states after one. Given somewhere to put it, it keeps the exact code of the first that is altered.
func (r runner[S]) successors(dst []S, s S, altered *string) []S {
	first := len(dst)
	done := r.compiled(r.moves, []S{s}, func(w *worker, result arena.Value) {
		dst = dst[:first]
		for _, v := range successorsIn(w.Arena, result) {
			dst = append(dst, r.encode(w, v))
			if w.Altered {
				r.keepFirst(altered, w, v)
			}
		}
		if result.Kind() != arena.Dict {
			dst = dst[:first+len(r.distinct(dst[first:]))]
		}
	})
	if done {
		return dst
	}
	read := interpret(r, r.moves, r.asSuccessors, s)
	if altered != nil {
		*altered = read.altered
	}
	return append(dst[:first], read.states...)
}

func (s *script) keepFirst(altered *string, w *worker, v arena.Value) {
	if altered != nil && *altered == "" && !s.isExact {
		*altered = w.EncodeExactly(v).Text()
	}
}

// A successorList is what the interpreter's moves gave.
type successorList[S codec.State] struct {
	states  []S
	altered string
}

func (r runner[S]) asSuccessors(result starlark.Value) (list successorList[S], err error) {
	var values []starlark.Value
	dict, named := result.(*starlark.Dict)
	if named {
		for _, v := range dict.Entries() {
			values = append(values, v)
		}
	} else if sequence, ok := result.(starlark.Sequence); ok {
		values = slices.Collect(starlark.Elements(sequence))
	} else {
		return list, fmt.Errorf("the result must be a list of states or a dict from names to states, not %s", result.Type())
	}
	w := r.hire()
	defer r.workers.Put(w)
	list.states = make([]S, len(values))
	for i, v := range values {
		err := w.withState(v, func(v arena.Value) {
			list.states[i] = r.encode(w, v)
			if w.Altered {
				r.keepFirst(&list.altered, w, v)
			}
		})
		if err != nil {
			return list, err
		}
	}
	if !named {
		list.states = r.distinct(list.states)
	}
	return list, nil
}

// distinct drops repeats, in place. Moves without names differ only in where they
// lead, except in a game, where a repeated outcome is that much likelier.
func (r runner[S]) distinct(states []S) []S {
	const mostToScan = 100
	if r.isGame {
		return states
	}
	if len(states) > mostToScan {
		seen := make(map[S]bool, len(states))
		return slices.DeleteFunc(states, func(s S) bool {
			repeated := seen[s]
			seen[s] = true
			return repeated
		})
	}
	kept, bits := states[:0], uint64(0)
	for _, s := range states {
		// One bit for each kept state rules out most repeats without a scan.
		bit := uint64(1) << (codec.Head(s) * 0x9e3779b97f4a7c15 >> 58)
		if bits&bit == 0 || !slices.Contains(kept, s) {
			kept, bits = append(kept, s), bits|bit
		}
	}
	return kept
}

// moveName is the only place where a key of the dict of moves becomes a Go string.
func (r runner[S]) moveName(made stategraph.Transition[S]) (name string) {
	done := r.compiled(r.moves, []S{made.From}, func(w *worker, result arena.Value) {
		if result.Kind() == arena.Dict && made.Index < w.Len(result) {
			name = string(w.AppendStr(nil, w.Items(result)[made.Index]))
		}
	})
	if done {
		return name
	}
	return interpret(r, r.moves, func(result starlark.Value) (string, error) {
		if dict, ok := result.(*starlark.Dict); ok && made.Index < dict.Len() {
			return asText(dict.Keys()[made.Index]), nil
		}
		return "", nil
	}, made.From)
}

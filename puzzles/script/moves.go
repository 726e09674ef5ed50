package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/stategraph"
)

// movesIn returns the items of what moves or weighted_moves returned.
func movesIn(a *arena.Arena, result arena.Value) []arena.Value {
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
	if !r.isWeighted {
		return r.callMoves(dst, s, altered, nil)
	}
	costs := r.latestCosts.take()
	defer r.latestCosts.Put(costs)
	costs.from = codec.AppendCode(costs.from[:0], &r.store, s)
	return r.callMoves(dst, s, altered, &costs.items)
}

// callMoves is successors with somewhere to put the costs, which is nil unless the moves are weighted.
func (r runner[S]) callMoves(dst []S, s S, altered *string, costs *[]float64) []S {
	first := len(dst)
	done := r.compiled(r.moves, []S{s}, func(w *worker, result arena.Value) {
		dst = dst[:first]
		for i, v := range movesIn(w.Arena, result) {
			if costs != nil {
				var cost float64
				v, cost = splitPair(w.Arena, v)
				*costs = append((*costs)[:i], cost)
			}
			dst = append(dst, r.encode(w, v))
			if w.Altered {
				r.keepFirst(altered, w, v)
			}
		}
		if result.Kind() != arena.Dict {
			dst = dst[:first+len(r.merge(dst[first:], costs))]
		}
	})
	if done {
		return dst
	}
	read := interpret(r, r.moves, r.asSuccessors, s)
	if altered != nil {
		*altered = read.altered
	}
	if costs != nil {
		*costs = read.costs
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
	costs   []float64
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
	} else if r.isWeighted {
		return list, fmt.Errorf("the result must be a list of pairs (state, cost) or a dict from names to such pairs, not %s", result.Type())
	} else {
		return list, fmt.Errorf("the result must be a list of states or a dict from names to states, not %s", result.Type())
	}
	var costs *[]float64
	if r.isWeighted {
		costs = &list.costs
		if values, list.costs, err = splitPairs(values); err != nil {
			return list, err
		}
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
		list.states = r.merge(list.states, costs)
	}
	return list, nil
}

// merge makes one move of the nameless moves to each state, in place. If they have costs, it keeps the least.
func (r runner[S]) merge(states []S, costs *[]float64) []S {
	if costs == nil {
		return r.distinct(states)
	}
	listed := append(make([]S, 0, 16), states...)
	kept := r.distinct(states)
	if len(kept) < len(listed) {
		*costs = leastCosts(kept, listed, *costs)
	}
	return kept
}

// distinct drops repeats, in place. Moves without names differ only in where they
// lead, except in a game, where a repeated outcome is that much likelier.
func (r runner[S]) distinct(states []S) []S {
	const mostToScan = 100
	if r.isGame || r.keepsRepeats {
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

func (r runner[S]) moveName(m stategraph.Transition[S]) string {
	return ofMove(r, &r.latestNames, m, "", func(names *[]string) { *names = r.moveNames(m.From) })
}

// moveNames is the only place where the keys of a dict of moves become Go strings.
func (r runner[S]) moveNames(from S) (names []string) {
	done := r.compiled(r.moves, []S{from}, func(w *worker, result arena.Value) {
		for i := 0; result.Kind() == arena.Dict && i < w.Len(result); i++ {
			names = append(names[:i], string(w.AppendStr(nil, w.Items(result)[i])))
		}
	})
	if done {
		return names
	}
	return interpret(r, r.moves, func(result starlark.Value) ([]string, error) {
		if dict, ok := result.(*starlark.Dict); ok {
			return each.Of(dict.Keys(), asText), nil
		}
		return nil, nil
	}, from)
}

package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/wend/stategraph"
)

// A Run is some moves from the start, known by their names or, if they have none, by where they lead.
type Run struct {
	Moves []string
	// Version is the one that allows them all. The other allows all but the last.
	Version int
	// parting is a state from which the last is made.
	parting int
}

// A position is the states that one run may have led to in each version, since two moves may have one name.
type position [2][]int

// A runSearch numbers the positions as it meets them. It is not safe for concurrent use.
type runSearch struct {
	*Diff
	positions []position
	numbers   map[string]int
}

func (d *Diff) shortestRun(ctx context.Context, limits stategraph.Limits) (*Run, error) {
	const mostExtra = 1 << 20 // positions beyond one for each state, of which there could be exponentially many
	var start position
	for i, s := range d.States {
		for version, node := range s.Nodes {
			if 0 <= node && node < d.Graphs[version].Starts() {
				start[version] = append(start[version], i)
			}
		}
	}
	r := &runSearch{Diff: d, numbers: map[string]int{}}
	limits.Workers, limits.States = 1, int64(len(d.States)+mostExtra)
	path, err := stategraph.Solve(ctx, stategraph.Space[int]{
		Starts: []int{r.number(start)}, Kind: stategraph.Directed, Next: r.next,
		Goal: func(at int) bool { return r.positions[at][Old] == nil || r.positions[at][New] == nil },
	}, limits)
	if _, isSame := errors.AsType[*stategraph.UnsolvableError](err); isSame {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	run := &Run{}
	for i, move := range path.Moves {
		run.Moves = append(run.Moves, slices.Sorted(maps.Keys(r.onward(path.States[i])))[move])
	}
	if r.positions[path.States[len(path.Moves)]][Old] == nil {
		run.Version = New
	}
	run.parting = r.positions[path.States[len(path.Moves)-1]][run.Version][0]
	return run, nil
}

func (r *runSearch) number(p position) int {
	for version := range p {
		slices.Sort(p[version])
		p[version] = slices.Compact(p[version])
	}
	key := fmt.Sprint(p)
	if _, known := r.numbers[key]; !known {
		r.numbers[key], r.positions = len(r.positions), append(r.positions, p)
	}
	return r.numbers[key]
}

// onward returns where each name leads from a position.
func (r *runSearch) onward(at int) map[string]position {
	after := map[string]position{}
	for version, states := range r.positions[at] {
		for _, state := range states {
			for _, m := range r.movesFrom(state) {
				if name := cmp.Or(m.Name, r.States[m.To].Label); m.In[version] {
					p := after[name]
					p[version] = append(p[version], m.To)
					after[name] = p
				}
			}
		}
	}
	return after
}

func (r *runSearch) next(dst []int, at int) []int {
	after := r.onward(at)
	for _, name := range slices.Sorted(maps.Keys(after)) {
		dst = append(dst, r.number(after[name]))
	}
	return dst
}

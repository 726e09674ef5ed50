package statechart

import (
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// A bar is a fork or a join, or several that are joined directly and so are passed at once.
type bar struct {
	*State
	in, out []*Transition
}

func isToBar(t *Transition) bool { return len(t.Targets) == 1 && t.Targets[0].Kind == Bar }

func sourceOf(t *Transition) *State { return t.Source }

// bars returns those that have arrows out of them.
func (c *Chart) bars() (bars []*bar) {
	leaders := c.mergeBars()
	byLeader := map[*State]*bar{}
	barOf := func(s *State) *bar {
		leader := leaders.find(s)
		if byLeader[leader] == nil {
			byLeader[leader] = &bar{State: leader}
			bars = append(bars, byLeader[leader])
		}
		return byLeader[leader]
	}
	for _, t := range c.Transitions {
		switch fromBar := t.Source.Kind == Bar; {
		case fromBar && !isToBar(t) && t.Targets != nil:
			b := barOf(t.Source)
			b.out = append(b.out, t)
		case !fromBar && isToBar(t):
			b := barOf(t.Targets[0])
			b.in = append(b.in, t)
		}
	}
	return slices.DeleteFunc(bars, func(b *bar) bool { return b.out == nil })
}

// A partition is a union-find forest: it maps a state to another of its set.
type partition map[*State]*State

func (p partition) find(s *State) *State {
	for p[s] != nil {
		if above := p[p[s]]; above != nil {
			p[s] = above
		}
		s = p[s]
	}
	return s
}

func (c *Chart) mergeBars() partition {
	in, out := map[*State]int{}, map[*State]int{}
	for _, t := range c.Transitions {
		if t.Source.Kind == Bar {
			out[t.Source]++
		}
		if isToBar(t) {
			in[t.Targets[0]]++
		}
	}
	leaders := partition{}
	for _, t := range c.Transitions {
		// An arrow straight from a fork to a join is an empty branch, and nothing waits for it.
		if t.Source.Kind == Bar && isToBar(t) && (out[t.Source] == 1 || in[t.Targets[0]] == 1) {
			if from, to := leaders.find(t.Source), leaders.find(t.Targets[0]); from != to {
				leaders[to] = from
			}
		}
	}
	return leaders
}

// targets returns the states that the bar leads to. A branch that ends at once is left out, if there are others.
func (b *bar) targets() (targets []*State) {
	met := map[*State]bool{}
	for _, t := range b.out {
		if target := t.Targets[0]; target.Kind != FinalMarker && !met[target] {
			met[target], targets = true, append(targets, target)
		}
	}
	if targets == nil {
		return b.out[0].Targets
	}
	return targets
}

// ways lists the sets of arrows by which the bar can be reached: one from each region that has any.
func (b *bar) ways(arrows []*Transition) (ways [][]*Transition, err error) {
	if len(arrows) == 0 {
		return nil, nil
	}
	ancestor := arrows[0].Source
	for _, t := range arrows {
		ancestor = commonAncestor(ancestor, t.Source)
	}
	product := [][]*Transition{nil}
	for _, group := range byChild(ancestor, arrows, sourceOf) {
		if group[0].Source == ancestor {
			ways = slices.AppendSeq(ways, slices.Chunk(group, 1))
			continue
		}
		inner, err := b.ways(group)
		switch {
		case err != nil:
			return nil, err
		case ancestor.Kind != Parallel:
			ways = append(ways, inner...)
		case len(product)*len(inner) > mostWays:
			return nil, textfile.Errorf(b.Line, "the join %s can be reached in more than %s ways", b.describe(), english.Number(mostWays))
		default:
			product = extend(product, inner)
		}
	}
	if product[0] != nil {
		ways = append(ways, product...)
	}
	return ways, nil
}

// extend returns each of the heads followed by each of the tails.
func extend(heads, tails [][]*Transition) (all [][]*Transition) {
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, slices.Concat(head, tail))
		}
	}
	return all
}

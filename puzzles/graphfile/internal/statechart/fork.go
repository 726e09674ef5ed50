package statechart

import (
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// addForkRegions makes regions of the branches of each fork that is drawn without any.
// A branch is the states that can be reached only by way of one of the fork's arrows.
func (c *Chart) addForkRegions() error {
	const mostWork = 20_000_000 // since each fork looks at the whole chart
	bars, work := c.bars(), 0
	for _, b := range bars {
		f := fork{Chart: c, bar: b, bars: bars}
		targets := b.targets()
		if !CanCoexist(targets...) {
			work += len(targets) * len(c.Transitions)
		}
		if work > mostWork {
			return textfile.Errorf(b.out[0].Line, "the diagram has too many forks without regions: put their branches in regions, with -- between them")
		}
		if i := slices.IndexFunc(b.out, func(t *Transition) bool { return t.Guard != "" }); i >= 0 && len(targets) > 1 {
			return textfile.Errorf(b.out[i].Line, "an arrow from the fork %s has a guard, so its branches may run side by side or be alternatives: drop the guard, or make it a <<choice>>", b.describe())
		}
		if err := f.separate(targets); err != nil {
			return err
		}
	}
	return nil
}

type fork struct {
	*Chart
	*bar
	bars []*bar
}

// shared is the owner of a state that is in no branch. The others are numbered from 1.
const shared = -1

// separate sees to it that some of the fork's targets can be active together.
func (f fork) separate(targets []*State) error {
	if CanCoexist(targets...) {
		return nil
	}
	scope := commonAncestor(targets...)
	targets = slices.DeleteFunc(slices.Clone(targets), func(s *State) bool { return s == scope })
	branches := byChild(scope, targets, itself)
	if scope.Kind != Parallel && len(branches) > 1 {
		var err error
		if branches, err = f.addRegions(scope, branches); err != nil {
			return err
		}
	}
	for _, branch := range branches {
		if err := f.separate(branch); err != nil {
			return err
		}
	}
	return nil
}

// addRegions moves each branch into a region, and returns the targets in each.
// Branches that are joined before the rest share one, to be separated in their turn.
func (f fork) addRegions(scope *State, branches [][]*State) ([][]*State, error) {
	owners := f.owners(scope, branches)
	for i, branch := range branches {
		if j := slices.IndexFunc(branch, func(s *State) bool { return owners[scope.childToward(s)] != i+1 }); j >= 0 {
			return nil, f.unclear(branch[j])
		}
	}
	joined, stray := false, (*State)(nil)
	for _, join := range f.bars {
		switch from, outsider := branchesOf(join.in, scope, owners); {
		case len(from) == len(branches):
			joined = true
		case len(from) > 1 && outsider == nil:
			return f.addRegions(scope, mergeBranches(branches, from))
		case len(from) > 0 && outsider != nil:
			stray = outsider
		}
	}
	if stray != nil {
		return nil, f.unclear(stray)
	}
	if meeting := f.meetingPlace(scope, owners); meeting != nil && !joined {
		return nil, textfile.Errorf(f.Line, "the branches of the fork %s meet at %s, which may wait for all of them or only for the first: put a <<join>> before it, or draw regions", f.describe(), meeting.describe())
	}
	members, parallel := f.States, f.Add(State{Kind: Parallel, Parent: scope, Line: f.Line})
	regions := each.Of(branches, func([]*State) *State { return f.Add(State{Kind: Compound, Parent: parallel, Line: f.Line}) })
	for _, s := range members {
		if owners[s] > 0 {
			s.Parent = regions[owners[s]-1]
		}
	}
	return branches, nil
}

func (f fork) unclear(s *State) error {
	return textfile.Errorf(f.Line, "%s is not in just one branch of the fork %s, so it may run beside the others or alone: put the branches in regions, with -- between them",
		english.Excerpt(s.Named().ID), f.describe())
}

// owners says which branch each child of the scope belongs to.
func (f fork) owners(scope *State, branches [][]*State) map[*State]int {
	// A nil child stands for all that is outside the scope, and other bars are passed through.
	next := map[*State][]*State{}
	for _, t := range f.Transitions {
		if t.Source.Kind != Bar && !isToBar(t) {
			from := scope.childToward(t.Source)
			next[from] = each.Append(next[from], t.Targets, scope.childToward)
		}
	}
	for _, b := range f.bars {
		for i := 0; i < len(b.in) && b != f.bar; i++ {
			from := scope.childToward(b.in[i].Source)
			next[from] = append(next[from], b.State)
		}
		next[b.State] = each.Of(b.targets(), scope.childToward)
	}
	owners := map[*State]int{}
	spread := func(from *State, owner int) {
		for stack := []*State{from}; len(stack) > 0; {
			s := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			switch was := owners[s]; {
			case was == owner, was == shared:
			case owner == shared || s != nil && (s.Kind == Bar || !s.Kind.IsPseudo()):
				owners[s], stack = owner, append(stack, next[s]...)
				if was != 0 {
					owners[s] = shared
				}
			}
		}
	}
	for i, branch := range branches {
		for _, target := range branch {
			spread(scope.childToward(target), i+1)
		}
	}
	spread(nil, shared)
	for _, t := range f.in {
		spread(scope.childToward(t.Source), shared)
	}
	for _, s := range f.States {
		if s.Parent == scope && s.Kind != Bar && owners[s] == 0 {
			spread(s, shared)
		}
	}
	for _, b := range f.bars {
		delete(owners, b.State)
	}
	return owners
}

// branchesOf returns the branches that some arrows come from, in order, and one of their sources that is in none.
func branchesOf(arrows []*Transition, scope *State, owners map[*State]int) (branches []int, outsider *State) {
	for _, t := range arrows {
		if owner := owners[scope.childToward(t.Source)]; owner > 0 {
			branches = append(branches, owner-1)
		} else {
			outsider = t.Source
		}
	}
	slices.Sort(branches)
	return slices.Compact(branches), outsider
}

func mergeBranches(branches [][]*State, chosen []int) (merged [][]*State) {
	for i, branch := range branches {
		if i > chosen[0] && slices.Contains(chosen, i) {
			merged[chosen[0]] = slices.Concat(merged[chosen[0]], branch)
		} else {
			merged = append(merged, branch)
		}
	}
	return merged
}

// meetingPlace returns a state outside the branches that two of them lead straight to, or nil.
func (f fork) meetingPlace(scope *State, owners map[*State]int) *State {
	reachedFrom := map[*State]int{}
	for _, t := range f.Transitions {
		from := owners[scope.childToward(t.Source)]
		for _, target := range t.Targets {
			if from <= 0 || target.Kind.IsPseudo() || owners[scope.childToward(target)] > 0 {
				continue
			}
			if earlier := reachedFrom[target]; earlier != 0 && earlier != from {
				return target
			}
			reachedFrom[target] = from
		}
	}
	return nil
}

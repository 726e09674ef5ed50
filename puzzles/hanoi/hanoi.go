// Package hanoi is the Towers of Hanoi: move one disk at a time, from the top
// of one peg to another, and never onto a smaller disk.
//
// A state is written as one peg letter for each disk, smallest disk first, so
// "CAA" is three disks of which the smallest has moved to peg C.
package hanoi

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A Rule says between which pegs a disk may move.
type Rule string

// The rules of movement.
const (
	Classic  Rule = "classic"  // between any two pegs
	Adjacent Rule = "adjacent" // only between neighbouring pegs
	Cyclic   Rule = "cyclic"   // only to the next peg, and from the last to the first
)

// Options sets up a puzzle.
type Options struct {
	// Disks defaults to the length of From or To, or else to 3. Pegs defaults to 3.
	Disks, Pegs int
	// Rule defaults to Classic.
	Rule Rule
	// From and To default to a tower on the first peg and on the last.
	From, To string
}

const mostPegs = 26

// A state holds each disk's peg in a field of bits, the smallest disk lowest.
type state uint64

// towers is one puzzle's equipment and goal.
type towers struct {
	disks, pegs int
	rule        Rule
	from, to    state

	width      uint   // the bits in a disk's field
	ones, tops uint64 // the lowest and the highest bit of every field
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	t, err := newTowers(o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(t.rules()), nil
}

func newTowers(o Options) (*towers, error) {
	t := &towers{disks: cmp.Or(o.Disks, len(o.From), len(o.To), 3), pegs: cmp.Or(o.Pegs, 3), rule: cmp.Or(o.Rule, Classic)}
	if t.pegs < 3 || t.pegs > mostPegs {
		return nil, fmt.Errorf("pegs must be from 3 to %d, not %d", mostPegs, t.pegs)
	}
	t.width = uint(bits.Len(uint(t.pegs - 1)))
	if most := 64 / int(t.width); t.disks < 1 || t.disks > most {
		return nil, fmt.Errorf("disks must be from 1 to %d with %d pegs, not %d", most, t.pegs, t.disks)
	}
	if err := suggest.Check("rule", t.rule, []Rule{Classic, Adjacent, Cyclic}); err != nil {
		return nil, err
	}
	for range t.disks {
		t.ones = t.ones<<t.width | 1
	}
	t.tops = t.ones << (t.width - 1)
	var err error
	if t.from, err = t.parse(cmp.Or(o.From, t.label(t.tower(0)))); err != nil {
		return nil, err
	}
	t.to, err = t.parse(cmp.Or(o.To, t.label(t.tower(t.pegs-1))))
	return t, err
}

func (t *towers) rules() puzzles.Rules[state] {
	r := puzzles.Rules[state]{
		Title: t.title(),
		Space: stategraph.Space[state]{
			Starts: []state{t.from},
			Goals:  []state{t.to},
			Kind:   stategraph.Reversible,
			Next:   t.mover(t.allows),
			Fold:   t.fold(),
			Size:   t.size(),
		},
		Label: t.label, Parse: t.parse, MoveName: t.moveName, Picture: t.picture,
		Notation:   puzzles.Notation[state]{Aliases: t.aliases, Illegal: t.illegal},
		Appearance: puzzles.Appearance[state]{Board: t.board, Sketch: t.sketch, Handout: t.handout},
		Commentary: puzzles.Commentary[state]{Aim: t.aim()},
		Shortcuts: puzzles.Shortcuts[state]{
			Heuristic: puzzles.Heuristic[state]{Name: "the number of disks that are not on their goal peg", Of: t.misplaced},
		},
	}
	if t.rule == Classic && t.pegs == 4 {
		r.Space.Next = t.fourPegMover()
	}
	if t.rule == Cyclic {
		r.Space.Kind = stategraph.Directed
		r.Space.Prev = t.mover(func(from, to int) bool { return t.allows(to, from) })
	}
	if t.size() < math.MaxUint64 {
		r.Space.Ranks, r.Space.OwnRank = t.size(), t.fillsFields()
		r.Space.Rank, r.Space.Unrank = t.ranking()
	}
	if spare := t.pegsEmptyIn(t.from, t.to); t.rule == Classic && len(spare) > 1 {
		r.Space.Canonical = func(s state) state { return t.sorted(s, spare) }
	}
	if t.pegs == 3 {
		r.Place = t.place
	} else if t.size() <= mostNested && t.rule == Classic {
		r.Place = t.nest
	}
	if t.pegs == 3 && t.rule == Classic {
		r.Solve, r.Count = t.solve, t.count
	}
	return r
}

func (t *towers) title() string {
	title := "Towers of Hanoi with " + english.Count(t.disks, "disk")
	if t.pegs != 3 {
		title += fmt.Sprintf(" on %d pegs", t.pegs)
	}
	if t.rule != Classic {
		title += fmt.Sprintf(", %s rule", t.rule)
	}
	return title
}

// misplaced counts the disks that are on the wrong peg. A move mends at most one.
func (t *towers) misplaced(s state) float64 {
	return float64(t.disks - bits.OnesCount64(t.zeroFields(s^t.to)))
}

// allows reports whether the rule lets a disk go from one peg to another.
func (t *towers) allows(from, to int) bool {
	switch t.rule {
	case Adjacent:
		return from == to+1 || to == from+1
	case Cyclic:
		return to == (from+1)%t.pegs
	default:
		return from != to
	}
}

// mover returns the move generator for a rule. Between any two pegs only one
// disk can move: the smaller of their top disks.
func (t *towers) mover(allows func(from, to int) bool) func([]state, state) []state {
	type pair struct {
		p, q        int
		there, back bool
	}
	var pairs []pair
	for p := range t.pegs {
		for q := p + 1; q < t.pegs; q++ {
			pairs = append(pairs, pair{p, q, allows(p, q), allows(q, p)})
		}
	}
	return func(dst []state, s state) []state {
		var on [mostPegs]uint64
		for peg := range t.pegs {
			on[peg] = t.disksOn(s, peg)
		}
		for _, pair := range pairs {
			disk := smallest(on[pair.p] | on[pair.q])
			if pair.there && disk&on[pair.p] != 0 || pair.back && disk&on[pair.q] != 0 {
				dst = append(dst, s^state(disk*uint64(pair.p^pair.q)))
			}
		}
		return dst
	}
}

// fourPegMover is the mover of the classic rule, written out for the four pegs of the great censuses.
func (t *towers) fourPegMover() func(dst []state, s state) []state {
	ones, anyRule := t.ones, t.mover(t.allows)
	return func(dst []state, s state) []state {
		odd, high := uint64(s)&ones, uint64(s>>1)&ones
		a, b, c, d := ones&^(odd|high), odd&^high, high&^odd, odd&high
		ab, ac, ad, bc, bd, cd := smallest(a|b), smallest(a|c), smallest(a|d), smallest(b|c), smallest(b|d), smallest(c|d)
		if ab == 0 || ac == 0 || ad == 0 || bc == 0 || bd == 0 || cd == 0 { // two pegs are empty, which is rare
			return anyRule(dst, s)
		}
		return append(dst, s^state(ab), s^state(2*ac), s^state(3*ad), s^state(3*bc), s^state(2*bd), s^state(cd))
	}
}

// disksOn returns the set of disks on a peg, as the lowest bit of each one's
// field. They are the fields in which s does not differ from a tower on that peg.
func (t *towers) disksOn(s state, peg int) uint64 { return t.zeroFields(s ^ t.tower(peg)) }

// zeroFields returns the lowest bit of each field that is zero. Adding ones to
// all of a field's lower bits carries into its top bit unless they are all zero.
func (t *towers) zeroFields(s state) uint64 {
	lower := t.tops - t.ones
	return t.tops &^ (uint64(s)&lower + lower | uint64(s)) >> ((t.width - 1) & 63)
}

// smallest returns the lowest bit of a set of disks: the one on top.
func smallest(disks uint64) uint64 { return disks & -disks }

func (t *towers) tower(peg int) state { return state(t.ones * uint64(peg)) }

// pegOf returns the peg of a disk. Both count from 0.
func (t *towers) pegOf(s state, disk int) int { return int(s>>(uint(disk)*t.width)) & (1<<t.width - 1) }

func (t *towers) with(s state, disk, peg int) state {
	return s ^ state(t.pegOf(s, disk)^peg)<<(uint(disk)*t.width)
}

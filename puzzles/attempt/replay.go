package attempt

import (
	"errors"
	"slices"
	"strings"

	"example.com/wend/puzzles"
)

// A line is what a person played, as far as it is legal.
type line struct {
	Start, End puzzles.State
	Moves      []puzzles.Move
	Cost       float64
	// Fault says why the next move is illegal, or is nil if there is no next.
	Fault error
}

// play reads an attempt. Each of its texts holds one or more moves, and the
// first may begin with the start, as it must where there are several.
func play(starts []puzzles.State, texts []string) (line, error) {
	a, err := replayFromAny(starts, texts)
	// A final full stop cannot simply go, since a state may end in a dot.
	if last := len(texts) - 1; err == nil && a.Fault != nil && strings.HasSuffix(texts[last], ".") {
		return replayFromAny(starts, append(slices.Clone(texts[:last]), strings.TrimSuffix(texts[last], ".")))
	}
	return a, err
}

// replayFromAny allows for a shell having split moves such as "7 left" into their
// words. It reads a short attempt as one text too, and takes that reading if it
// gets farther, or says the same in fewer moves.
func replayFromAny(starts []puzzles.State, texts []string) (line, error) {
	const mostJoined = 1000
	start, texts, err := opening(starts, texts)
	if err != nil {
		return line{}, err
	}
	apart, err := replay(start, texts)
	if err != nil || len(texts) < 2 || len(texts) > mostJoined {
		return apart, err
	}
	switch joined, err := replay(start, []string{strings.Join(texts, " ")}); {
	case err != nil:
	case joined.Fault == nil && (apart.Fault != nil || len(joined.Moves) < len(apart.Moves)),
		joined.Fault != nil && apart.Fault != nil && len(joined.Moves) > len(apart.Moves):
		return joined, nil
	}
	return apart, nil
}

// opening returns the start that the attempt names, and the attempt without it.
func opening(starts []puzzles.State, texts []string) (start puzzles.State, rest []string, err error) {
	for i := 0; i < len(starts) && len(texts) > 0; i++ {
		first, length := splitWords(texts[0]), 0
		for _, spelling := range spellings(starts[i]) {
			length = max(length, first.match(spelling))
		}
		if length == 0 {
			continue
		}
		// "a1" alone is the start, but "a1-b3" may be the name of a move from it.
		if _, afterMove, err := ReadMove(starts[i], texts[0]); err != nil || len(afterMove) >= len(first.after(length)) {
			return starts[i], slices.Concat([]string{first.after(length)}, texts[1:]), nil
		}
	}
	if len(starts) != 1 {
		return start, nil, errors.New("the attempt must begin with the state that it starts from")
	}
	return starts[0], texts, nil
}

// A reading is one way to take an attempt, as far as a place in its texts.
type reading struct {
	place
	cost   float64
	last   puzzles.Move
	before *reading // nil at the start
	// isRun says that some of its moves were run together, and hasRival that they could be parted in another way too.
	isRun, hasRival bool
}

// A place is a state, and what is left to read: the rest of one text, and the number of those that follow it.
type place struct {
	at   puzzles.State
	rest string
	left int
}

// replay follows every reading of an attempt, since two moves may have one name, or two states one label.
// It takes the cheapest that ends at a goal, or else the first that is legal, or else one that gets farthest.
func replay(start puzzles.State, texts []string) (line, error) {
	const mostReadings = 10_000
	// from returns the place where the next move is, if there is one.
	from := func(at puzzles.State, rest string, left int) place {
		for ; strings.TrimSpace(rest) == "" && left > 0; left-- {
			rest = texts[len(texts)-left]
		}
		return place{at, strings.TrimSpace(rest), left}
	}
	var finished, farthest *reading
	var fault error
	for open := []*reading{{place: from(start, "", len(texts))}}; len(open) > 0; {
		var next []*reading
		known := map[place]int{}
		for i, r := range open {
			if r.rest == "" {
				if r.hasRival || finished != nil && (r.isRun || finished.isRun) {
					return line{}, errRunTogether
				} else if finished == nil || isBetter(r, finished) {
					finished = r
				}
				continue
			}
			moves, err := readAll(r.at, r.rest)
			if i == 0 {
				farthest, fault = r, err
			}
			for _, m := range moves {
				longer := &reading{from(m.To, m.rest, r.left), r.cost + m.Cost, m.Move, r, r.isRun || m.isRun, r.hasRival}
				if at, met := known[longer.place]; !met {
					known[longer.place], next = len(next), append(next, longer)
				} else if longer.isRun || next[at].isRun {
					next[at].hasRival = true
				} else if longer.cost < next[at].cost {
					next[at] = longer
				}
			}
		}
		if open = next; len(open) > mostReadings {
			return line{}, errors.New("the attempt can be read in too many ways, since states share their labels: give the moves' names too")
		}
	}
	if finished != nil {
		return finished.attempt(start, nil), nil
	}
	return farthest.attempt(start, fault), nil
}

// isBetter reports whether one finished reading solves the puzzle, and the other does not or costs more.
func isBetter(a, b *reading) bool {
	return a.at.IsGoal() && (!b.at.IsGoal() || a.cost < b.cost)
}

func (r *reading) attempt(start puzzles.State, fault error) line {
	a := line{Start: start, End: r.at, Cost: r.cost, Fault: fault}
	for ; r.before != nil; r = r.before {
		a.Moves = append(a.Moves, r.last)
	}
	slices.Reverse(a.Moves)
	return a
}

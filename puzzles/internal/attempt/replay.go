package attempt

import (
	"errors"
	"slices"
	"strings"
)

// An Attempt is what a person played, as far as it is legal.
type Attempt[S any] struct {
	Start, End S
	Moves      []Move[S]
	Cost       float64
	// Fault says why the next move is illegal, or is nil if there is no next.
	Fault error
}

// Replay reads an attempt. Each of its texts holds one or more moves, and the
// first may begin with the start, as it must where there are several.
func (n Notation[S]) Replay(starts []S, texts []string) (Attempt[S], error) {
	a, err := n.replayFromAny(starts, texts)
	// A final full stop cannot simply go, since a state may end in a dot.
	if last := len(texts) - 1; err == nil && a.Fault != nil && strings.HasSuffix(texts[last], ".") {
		return n.replayFromAny(starts, append(slices.Clone(texts[:last]), strings.TrimSuffix(texts[last], ".")))
	}
	return a, err
}

// replayFromAny allows for a shell having split moves such as "7 left" into their
// words. It reads a short attempt as one text too, and takes that reading if it
// gets farther, or says the same in fewer moves.
func (n Notation[S]) replayFromAny(starts []S, texts []string) (Attempt[S], error) {
	const mostJoined = 1000
	start, texts, err := n.opening(starts, texts)
	if err != nil {
		return Attempt[S]{}, err
	}
	apart := n.replay(start, texts)
	if len(texts) < 2 || len(texts) > mostJoined {
		return apart, nil
	}
	switch joined := n.replay(start, []string{strings.Join(texts, " ")}); {
	case joined.Fault == nil && (apart.Fault != nil || len(joined.Moves) < len(apart.Moves)),
		joined.Fault != nil && apart.Fault != nil && len(joined.Moves) > len(apart.Moves):
		return joined, nil
	}
	return apart, nil
}

// opening returns the start that the attempt names, and the attempt without it.
func (n Notation[S]) opening(starts []S, texts []string) (start S, rest []string, err error) {
	for i := 0; i < len(starts) && len(texts) > 0; i++ {
		first, length := splitWords(texts[0]), 0
		for _, spelling := range n.spellings(starts[i]) {
			length = max(length, first.match(spelling))
		}
		if length == 0 {
			continue
		}
		// "a1" alone is the start, but "a1-b3" may be the name of a move from it.
		if _, afterMove, err := n.Read(starts[i], texts[0]); err != nil || len(afterMove) >= len(first.after(length)) {
			return starts[i], slices.Concat([]string{first.after(length)}, texts[1:]), nil
		}
	}
	if len(starts) != 1 {
		return start, nil, errors.New("the attempt must begin with the state that it starts from")
	}
	return starts[0], texts, nil
}

func (n Notation[S]) replay(start S, texts []string) Attempt[S] {
	a := Attempt[S]{Start: start, End: start}
	for _, text := range texts {
		for strings.TrimSpace(text) != "" {
			var move Move[S]
			if move, text, a.Fault = n.Read(a.End, text); a.Fault != nil {
				return a
			}
			a.Moves, a.Cost, a.End = append(a.Moves, move), a.Cost+move.Cost, move.To
		}
	}
	return a
}

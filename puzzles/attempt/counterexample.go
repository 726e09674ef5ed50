package attempt

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// Aside stands between a step of a counterexample and what is only said of it.
const Aside = "│"

var (
	counterexampleHeading = lazy.Regexp(`(?m)^Counterexample to (.*):$`)
	verdictLine           = lazy.Regexp(`(?m)^(always|never|possible|eventually) .*: (holds in|undecided after) `)
	errNoCounterexample   = errors.New("the verdicts have no counterexample to check")
)

// readCounterexample reports whether a text is what wend prints of some verdicts, and returns their first counterexample.
func readCounterexample(text string) (a Attempt, is bool, err error) {
	if strings.HasPrefix(text, `{"property":`) {
		a, err = readJSONCounterexample(text)
		return a, true, err
	}
	parts := counterexampleHeading().Split(text, 3)
	if len(parts) == 1 {
		return a, verdictLine().MatchString(text), errNoCounterexample
	}
	a.Numbered, a.Property = true, propertyOf(counterexampleHeading().FindStringSubmatch(text)[1])
	for line := range strings.Lines(parts[1]) {
		step, _, _ := strings.Cut(line, "  "+Aside)
		if m := numberedLine().FindStringSubmatch(strings.TrimSpace(step)); m != nil {
			a.Steps = append(a.Steps, m[1])
		}
	}
	return a, true, nil
}

func readJSONCounterexample(text string) (Attempt, error) {
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var verdict struct {
			Property    string
			Path, Moves []string
		}
		if err := decoder.Decode(&verdict); err != nil {
			return Attempt{}, fmt.Errorf("bad JSON: %w", err)
		}
		if len(verdict.Path) != len(verdict.Moves)+1 {
			continue
		}
		for i, move := range verdict.Moves {
			if move != verdict.Path[i+1] { // fairness tells apart two moves to one state
				verdict.Path[i+1] += "  " + move
			}
		}
		return Attempt{Steps: verdict.Path, Numbered: true, Property: propertyOf(verdict.Property)}, nil
	}
	return Attempt{}, errNoCounterexample
}

func propertyOf(text string) puzzles.Property {
	kind, condition, _ := strings.Cut(text, " ")
	return puzzles.Property{Kind: puzzles.PropertyKind(kind), Condition: condition}
}

// A Replay is a counterexample that has been played again, perhaps under rules that have changed.
type Replay struct {
	Property puzzles.Property
	// Moves counts its legal moves, and FirstBad is the number of the first illegal one, or 0.
	Moves, FirstBad int
	// Objection says why it is no counterexample, and is empty if it is one.
	Objection note.Note
}

// Confirm plays an attempt, and judges whether it violates its Property.
func Confirm(ctx context.Context, p *puzzles.Puzzle, a Attempt, limits stategraph.Limits) (Replay, error) {
	played, err := play(p.Starts(), a.Steps)
	if err != nil {
		return Replay{}, err
	}
	r := Replay{Property: a.Property, Moves: len(played.Moves)}
	if played.Fault != nil {
		r.FirstBad, r.Objection = r.Moves+1, note.Of(played.Fault)
		return r, p.Err()
	}
	r.Objection.Text, err = p.Confirm(ctx, a.Property, played.Start, played.Moves, limits)
	return r, err
}

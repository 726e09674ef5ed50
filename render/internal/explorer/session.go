package explorer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A session is one version of a puzzle that is being served. It numbers
// the states that pages have been told of: first the diagram's nodes, then the rest.
type session struct {
	source
	title string
	name  string
	data  []byte

	mu        sync.Mutex
	positions Table[puzzles.State]
}

const mostNumbered = 5_000_000

var (
	errUnknownState = errors.New("there is no such state")
	errFull         = fmt.Errorf("%w: the server has kept track of %s states, and must be restarted", stategraph.ErrLimit, english.Number(mostNumbered))
)

func newSession(name string, data *Data) (*session, error) {
	text, err := json.Marshal(struct {
		*Data
		Edition string `json:"edition"`
	}{data, name})
	return &session{source: data.source, title: data.Title, name: name, data: text}, err
}

// A patch tells a page more of the graph. Its rows are of the states with these numbers.
type patch struct {
	Numbers []int       `json:"numbers"`
	States  *stateTable `json:"states"`
	// Rest is what remains of a solution that is listed only as far as the last row.
	Rest *rest `json:"rest,omitempty"`
}

type rest struct {
	Moves int     `json:"moves"`
	Cost  float64 `json:"cost"`
}

func (p *patch) add(number int, r row) {
	p.Numbers = append(p.Numbers, number)
	p.States.add(number, r)
}

// position returns the state with a number.
func (e *session) position(number int) (puzzles.State, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for node := len(e.positions.values); node < len(e.diagram.Nodes) && e.isPlayable(); node++ {
		if e.positions.Index(e.graph.State(node)) != node {
			return nil, errors.New("the diagram shows a state twice")
		}
	}
	switch known := e.positions.values; {
	case number < 0 || number >= len(known):
		return nil, errUnknownState
	case len(known) >= mostNumbered:
		return nil, errFull
	default:
		return known[number], nil
	}
}

func (e *session) move(m puzzles.Move) move {
	e.mu.Lock()
	defer e.mu.Unlock()
	return move{to: e.positions.Index(m.To), marks: bit(m.IsAside, isAside), name: m.Name, cost: m.Cost, odds: m.Odds}
}

// open adds a state with all its moves, and then where they lead. A game's advice, if there is any, values them.
func (e *session) open(p *patch, number int, at puzzles.State, advice *puzzles.Analysis) {
	from, moves := e.stateRow(at), at.Moves()
	targets := make([]row, len(moves))
	for i, m := range moves {
		from.moves, targets[i] = append(from.moves, e.move(m)), e.stateRow(m.To)
	}
	if advice != nil {
		measured := bit(advice.Depth == 0, isMeasured)
		from.value, from.marks = advice.Value.Float, from.marks|measured
		for i, option := range advice.Options {
			from.moves[i].marks |= bit(option.Best, isBest)
			targets[i].value, targets[i].marks = option.Value.Float, targets[i].marks|measured
		}
	}
	p.add(number, from)
	for i, target := range targets {
		p.add(from.moves[i].to, target)
	}
}

// expand returns the moves of some states.
func (e *session) expand(ctx context.Context, numbers []int) (*patch, error) {
	p := &patch{States: e.newStateTable()}
	for _, number := range numbers {
		at, err := e.position(number)
		if err != nil {
			return nil, err
		} else if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		e.open(p, number, at, nil)
	}
	return p, e.graph.Err()
}

// advise returns a best way on from a state. One that is measured, and has none, cannot be won.
func (e *session) advise(ctx context.Context, number int, limits stategraph.Limits) (*patch, error) {
	at, err := e.position(number)
	if err != nil {
		return nil, err
	}
	p, puzzle := &patch{States: e.newStateTable()}, e.graph.Puzzle().From(at)
	if e.graph.IsGame() {
		advice, err := puzzle.Advise(ctx, limits)
		if err != nil {
			return nil, err
		}
		e.open(p, number, at, advice)
		return p, e.graph.Err()
	}
	solution, err := puzzle.Solve(ctx, limits)
	if _, unsolvable := errors.AsType[*puzzles.UnsolvableError](err); unsolvable {
		solution = &puzzles.Solution{}
	} else if err != nil {
		return nil, err
	}
	const mostListed = 400
	left := rest{solution.Len, solution.Cost}
	for n := range min(solution.Len, mostListed) {
		m, r := solution.Move(n+1), e.stateRow(at)
		r.marks, r.moves = r.marks|isMeasured, []move{e.move(m)}
		p.add(number, r)
		number, at, left = r.moves[0].to, m.To, rest{left.Moves - 1, left.Cost - m.Cost}
	}
	last := e.stateRow(at)
	last.marks |= isMeasured
	p.add(number, last)
	if left.Moves > 0 {
		p.Rest = &left
	}
	return p, e.graph.Err()
}

package explorer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// An edition is one version of a puzzle that is being served. It numbers
// the states that pages have been told of: first the diagram's nodes, then the rest.
type edition struct {
	Drawing
	name string
	data []byte

	mu        sync.Mutex
	positions Table[diagram.Position]
}

const mostNumbered = 5_000_000

var (
	errUnknownState = errors.New("there is no such state")
	errFull         = fmt.Errorf("%w: the server has kept track of %s states, and must be restarted", stategraph.ErrLimit, english.Number(mostNumbered))
)

func newEdition(name string, data *Data) (*edition, error) {
	text, err := json.Marshal(struct {
		*Data
		Edition string `json:"edition"`
	}{data, name})
	return &edition{Drawing: data.Drawing, name: name, data: text}, err
}

// A patch tells a page more of the graph. Its rows are of the states with these numbers.
type patch struct {
	Numbers []int  `json:"numbers"`
	States  *sheet `json:"states"`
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
func (e *edition) position(number int) (diagram.Position, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for node := len(e.positions.values); node < len(e.Diagram.Nodes) && e.Diagram.Play != nil; node++ {
		if e.positions.Index(e.Diagram.Play.Position(node)) != node {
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

func (e *edition) way(m diagram.Move) way {
	e.mu.Lock()
	defer e.mu.Unlock()
	return way{to: e.positions.Index(m.To), marks: bit(m.IsAside, isAside), name: m.Name, cost: m.Cost, odds: m.Odds}
}

// open adds a state with all its moves, and then where they lead. A game's advice, if there is any, values them.
func (e *edition) open(p *patch, number int, at diagram.Position, advice *diagram.Advice) {
	from, moves := newRow(at), at.Moves()
	targets := make([]row, len(moves))
	for i, m := range moves {
		from.ways, targets[i] = append(from.ways, e.way(m)), newRow(m.To)
	}
	if advice != nil {
		from.value, from.marks = advice.Value, from.marks|bit(!advice.IsGuess, isMeasured)
		for i, value := range advice.Values {
			from.ways[i].marks |= bit(slices.Contains(advice.Best, i), isBest)
			targets[i].value, targets[i].marks = value, targets[i].marks|bit(!advice.IsGuess, isMeasured)
		}
	}
	p.add(number, from)
	for i, target := range targets {
		p.add(from.ways[i].to, target)
	}
}

// expand returns the moves of some states.
func (e *edition) expand(ctx context.Context, numbers []int) (*patch, error) {
	p := &patch{States: e.newSheet()}
	for _, number := range numbers {
		at, err := e.position(number)
		if err != nil {
			return nil, err
		} else if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		e.open(p, number, at, nil)
	}
	return p, e.Diagram.Err()
}

// advise returns a best way on from a state. One that is measured, and has none, cannot be won.
func (e *edition) advise(ctx context.Context, number int, limits stategraph.Limits) (*patch, error) {
	at, err := e.position(number)
	if err != nil {
		return nil, err
	}
	advice, err := at.Advise(ctx, limits)
	if err != nil {
		return nil, err
	}
	p := &patch{States: e.newSheet()}
	if len(e.Diagram.Play.Players) > 0 {
		e.open(p, number, at, &advice)
		return p, e.Diagram.Err()
	}
	left := rest{advice.Length, advice.Cost}
	for _, m := range advice.Route {
		r := newRow(at)
		r.marks, r.ways = r.marks|isMeasured, []way{e.way(m)}
		p.add(number, r)
		number, at, left = r.ways[0].to, m.To, rest{left.Moves - 1, left.Cost - m.Cost}
	}
	last := newRow(at)
	last.marks |= isMeasured
	p.add(number, last)
	if left.Moves > 0 {
		p.Rest = &left
	}
	return p, e.Diagram.Err()
}

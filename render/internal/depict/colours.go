package depict

import (
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// moves returns the channel of a number of moves, which is negative where there is none.
func moves(name string, of func(node int) int) diagram.Channel[int] {
	return diagram.Channel[int]{Name: name, Whole: true, Of: func(node int) (float64, bool) { return float64(of(node)), of(node) >= 0 }}
}

func (p *depiction) nodeChannels() diagram.Channels[int] {
	channels := diagram.Channels[int]{moves(diagram.Distance, p.depth)}
	if p.ToGoal != nil {
		channels = append(channels, moves(diagram.ToGoal, func(node int) int { return p.ToGoal[node] }))
	}
	if p.Values != nil {
		channels = append(channels, diagram.Channel[int]{Name: diagram.Value, Meaning: p.Stake, Of: func(node int) (float64, bool) { return p.Values[node], true }})
	}
	if _, ok := p.State(0).Estimate(); ok {
		channels = append(channels, diagram.Channel[int]{Name: diagram.Estimate, Whole: true, Unlisted: true, Of: func(node int) (float64, bool) {
			estimate, ok := p.State(node).Estimate()
			return float64(estimate), ok
		}})
	}
	return channels
}

func (p *depiction) edgeChannels() (channels diagram.Channels[diagram.Edge]) {
	if p.HasCosts {
		channels = append(channels, diagram.Channel[diagram.Edge]{Name: diagram.Cost, Of: func(e diagram.Edge) (float64, bool) { return e.Cost, true }})
	}
	if p.HasOdds() {
		channels = append(channels, diagram.Channel[diagram.Edge]{Name: diagram.Odds, Of: func(e diagram.Edge) (float64, bool) {
			odds := p.Odds(arcOf(e))
			return odds, odds > 0
		}})
	}
	return channels
}

// The outcomes of a state, and their tones.
const (
	winnable = iota
	untried
	lost
)

// outcomes names the colouring by them.
const outcomes = "outcome"

var outcomeTones = []diagram.Tone{winnable: diagram.Plain, untried: diagram.Pale, lost: diagram.Grey}

func (p *depiction) outcome(node int) (float64, bool) {
	switch {
	case p.isUntried(node):
		return untried, true
	case p.d.Nodes[node].Is(diagram.Faded):
		return lost, true
	}
	return winnable, true
}

// colouring shows a game's values, or else which states can be won if not all can, or else distances.
func (p *depiction) colouring() *diagram.Colouring {
	const mostRead = 120 // a machine this small is read by its names, and its distances tell nothing
	switch {
	case p.hide.Colour:
	case p.Values != nil:
		c := &diagram.Colouring{Channel: *p.d.NodeChannels.Named(diagram.Value), Least: slices.Min(p.Values), Most: slices.Max(p.Values), Balanced: true}
		if 0 <= c.Least && c.Most <= 1 { // a score or a chance
			c.Least, c.Most = 0, 1
		}
		return c
	case p.present.Is(diagram.Faded) || p.View == puzzles.SearchView:
		return &diagram.Colouring{Channel: diagram.Channel[int]{Name: outcomes, Of: p.outcome}, Categories: outcomeTones}
	case p.farthest > 0 && p.View != puzzles.SolutionView && p.Attempt == nil && (!p.Imported || p.Len() > mostRead):
		return &diagram.Colouring{Channel: *p.d.NodeChannels.Named(diagram.Distance), Most: float64(p.farthest)}
	}
	return nil
}

// choices yields the colourings that are true of the graph by itself.
func (p *depiction) choices(yield func(diagram.Choice) bool) {
	for name, colour := range p.Colorings() {
		choice := diagram.Choice{Name: name, Make: func() (*diagram.Colouring, []diagram.Key, error) {
			c, err := colour()
			if err != nil {
				return nil, nil, err
			}
			colouring, keys := p.chosenColouring(c)
			return colouring, keys, nil
		}}
		if !yield(choice) {
			return
		}
	}
}

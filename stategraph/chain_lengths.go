package stategraph

import "example.com/wend/stategraph/internal/stochastic"

// Lengths is the distribution of the number of moves in random play.
type Lengths struct {
	// Won and Stopped give, for each number of moves, the chance of stopping then at a goal, and anywhere.
	Won, Stopped []float64
	// Longer is the chance of going on beyond those, whether for ever or not.
	Longer float64
	// Median is the least length within which half of all plays stop, or -1 if there is none among those listed.
	Median int
}

// Lengths follows the chances move by move, until 199 in 200 of the plays that stop have done so.
func (c *Chain) Lengths() (Lengths, error) {
	const tail, mostMoves, mostWork = 0.005, 10_000_000, 20_000_000_000 // which is about a minute
	l, w := Lengths{Longer: 1, Median: -1}, c.newWave()
	for stopped, work := 0.0, 0; ; work += w.advance() {
		won, stops, mayStop := w.collect()
		l.Won, l.Stopped, stopped = append(l.Won, won), append(l.Stopped, stops), stopped+stops
		if l.Longer = 1 - stopped; l.Median < 0 && stopped >= 0.5-1e-12 {
			l.Median = len(l.Won) - 1
		}
		if isMedianNear := l.Median < 0 && stopped+mayStop > 0.5+1e-9; mayStop <= tail*stopped && !isMedianNear {
			return l, nil
		} else if work > mostWork || len(l.Won) > mostMoves {
			return l, fixedLimitError("random play goes on too long for the distribution of its length to be worked out")
		} else if err := c.game.Hold(16*int64(cap(l.Won)) + 8*int64(len(w.odds)) + 17*int64(len(w.now))); err != nil {
			return l, err
		}
	}
}

// A wave is the chance of being at each node after some number of moves.
type wave struct {
	*stochastic.Game
	odds, now, next []float64
	mayStop         []bool
	// All the chance lies between these nodes.
	first, last int32
}

func (c *Chain) newWave() *wave {
	g, nodes := &c.game, len(c.game.Payoff)
	w := &wave{Game: g, odds: make([]float64, len(g.Targets)), now: make([]float64, nodes), next: make([]float64, nodes), mayStop: g.MayEnd(), last: int32(c.starts - 1)}
	for start := range c.starts {
		w.now[start] = 1 / float64(c.starts)
	}
	for node := range nodes {
		odds := w.odds[g.Offsets[node]:g.Offsets[node+1]]
		for i := range odds {
			if odds[i] = 1; g.Weights != nil {
				odds[i] = g.Weights[int(g.Offsets[node])+i]
			}
		}
		normalise(odds)
	}
	return w
}

// collect returns the chances of having just won, of having just stopped, and of being where play may yet stop.
func (w *wave) collect() (won, stopped, mayStop float64) {
	for node := w.first; node <= w.last; node++ {
		if w.Offsets[node] == w.Offsets[node+1] {
			won, stopped = won+w.now[node]*w.Payoff[node], stopped+w.now[node]
		} else if w.mayStop[node] {
			mayStop += w.now[node]
		}
	}
	return won, stopped, mayStop
}

// advance makes one move, and returns the work that it took.
func (w *wave) advance() (work int) {
	const negligible = 1e-200 // and smaller numbers are slow
	first, last := int32(len(w.now)), int32(-1)
	for node := w.first; node <= w.last; node++ {
		for arc := w.Offsets[node]; w.now[node] > negligible && arc < w.Offsets[node+1]; arc++ {
			to := w.Targets[arc]
			w.next[to] += w.now[node] * w.odds[arc]
			first, last = min(first, to), max(last, to)
		}
		w.now[node] = 0
	}
	work = int(w.last-w.first) + int(w.Offsets[w.last+1]-w.Offsets[w.first])
	w.now, w.next, w.first, w.last = w.next, w.now, first, last
	return work
}

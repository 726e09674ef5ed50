package coins

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A chart maps the coin to choose, by score and flips left.
type chart struct {
	rows []row
	// Scores run from -span to span. Beyond that, a game is seldom in doubt.
	span int
}

func (g *game) chart(ctx context.Context, limits stategraph.Limits) (chart, error) {
	rows, err := g.solve(ctx, limits)
	return chart{rows, min(g.flips, 2+int(2.5*math.Sqrt(float64(g.flips))))}, err
}

// at returns the best coin, and whether the state can be reached with the game in doubt.
func (c chart) at(left, score int) (best coin, open bool) {
	r := &c.rows[left]
	if score <= -2*left || score < -r.reach || score > r.reach {
		return noCoin, false
	}
	return r.best[score+r.reach], true
}

// over is at for a block of states that must share one place in a map. Ties come
// in stripes, so it shows a coin that is better anywhere in the block.
func (c chart) over(left, score, across, down int) (best coin, open bool) {
	for i := 0; i < across*down && i/down < left && best == noCoin; i++ {
		b, o := c.at(left-i/down, score+(i%down+1)/2*(1-i%down%2*2)) // nearest scores first
		best, open = b, open || o
	}
	return best, open
}

// smoothed is over, except that a tie goes to a coin that is better close by. A coin
// may be better only at every other score and flip, which would be drawn as a checker.
func (c chart) smoothed(left, score, across int) (best coin, open bool) {
	best, open = c.over(left, score, across, min(across, 2))
	if !open || best != noCoin {
		return best, open
	}
	for flips := max(left-1, 1); flips <= min(left+1, len(c.rows)-1); flips++ {
		for near := score - 2; near <= score+2; near++ {
			if b, _ := c.at(flips, near); b != noCoin && best != coinB { // one must prevail, or the border is ragged
				best = b
			}
		}
	}
	return best, true
}

// stride returns the step that shows a range in at most so many places.
func stride(length, most int) int { return (length + most - 1) / most }

func (g *game) remarks(ctx context.Context, _ stategraph.Path[state]) []puzzles.Fact {
	const mostColumns, mostRows = 50, 25
	c, err := g.chart(ctx, stategraph.Limits{})
	if err != nil {
		return nil // the context has ended, which the caller will find
	}
	var sketch picture.Sketch
	across, down := stride(g.flips, mostColumns), stride(c.span, mostRows/2)
	for score := c.span / down * down; score >= -c.span; score -= down {
		sketch.Add(fmt.Sprintf("%5d │ ", score), picture.Muted)
		for left := g.flips; left > 0; left -= across {
			if best, open := c.over(left, score, across, down); open {
				sketch.Add(cmp.Or(best.String(), "="), colorOf(best))
			} else {
				sketch.Add(" ", picture.Ink)
			}
		}
		sketch.Add("\n", picture.Ink)
	}
	columns := stride(g.flips, across)
	sketch.Add(fmt.Sprintf("score └%s\n        %d", strings.Repeat("─", columns+1), g.flips), picture.Muted)
	sketch.Add(fmt.Sprintf("%*s", max(columns-len(strconv.Itoa(g.flips)), 16), "flips left → 1"), picture.Muted)
	return []puzzles.Fact{{Key: "policy", Value: g.policy, Text: "The coin to choose (= for either):", Sketch: sketch}}
}

func (g *game) poster(ctx context.Context, limits stategraph.Limits) (puzzles.Poster, error) {
	const left, width, height, mostColumns = 60.0, 900.0, 480.0, 300
	c, err := g.chart(ctx, limits)
	if err != nil {
		return puzzles.Poster{}, err
	}
	p := picture.Picture{Width: left + width + 10, Height: height + 48}
	across, tall := stride(g.flips, mostColumns), height/float64(2*c.span+1)
	x := func(flips int) float64 { return left + width*float64(g.flips-flips)/float64(g.flips) }
	y := func(score int) float64 { return tall * float64(c.span-score) }
	for flips := g.flips; flips > 0; flips -= across {
		for top := c.span; top >= -c.span; { // one rectangle for each run of the same coin
			at := func(score int) (coin, bool) { return c.smoothed(flips, score, across) }
			best, open := at(top)
			below := top - 1
			for b, o := at(below); below >= -c.span && b == best && o == open; b, o = at(below) {
				below--
			}
			if open { // the overlap hides the seam between columns
				p.Add(picture.Rect{X: x(flips), Y: y(top), Width: x(max(flips-across, 0)) - x(flips) + 0.7, Height: y(below) - y(top), Color: colorOf(best)})
			}
			top = below
		}
	}
	note := func(x, y float64, text string) {
		p.Add(picture.Text{X: x, Y: y, Size: 13, Text: text, Color: picture.Muted})
	}
	step := stride(c.span, 5)
	for score := -c.span / step * step; score <= c.span; score += step {
		note(left-16, y(score)+tall/2, strconv.Itoa(score))
	}
	for flips := g.flips; flips > 0; flips -= stride(g.flips, 10) {
		note((x(flips)+x(flips-1))/2, height+14, strconv.Itoa(flips))
	}
	note(16, height/2, "score")
	note(left+width/2, height+38, "flips left")
	return puzzles.Poster{
		Picture: p,
		Caption: fmt.Sprintf("The coin to choose, for a %.4g%% chance of winning; scores that are out of reach, decided or beyond ±%d are left out",
			100*c.rows[g.flips].float(0), c.span),
		Legend: []picture.Span{
			{Text: "coin A (±1) is better or as good", Color: colorOf(coinA)},
			{Text: "coin B (±2) is better or as good", Color: colorOf(coinB)},
			{Text: "either", Color: colorOf(noCoin)},
		},
	}, nil
}

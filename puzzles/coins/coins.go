// Package coins is a game of chance for one. Before each flip, choose coin A,
// which scores +1 with some probability and otherwise -1, or the fair coin B,
// which scores +2 or -2. You win if the final score is positive.
package coins

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Policy is a rule for choosing coins.
type Policy string

// The policies.
const (
	Optimal Policy = "optimal" // whichever gives the better chance
	Smart   Policy = "smart"   // A when ahead, else B
	Control Policy = "control" // always A
)

// Options sets up a game.
type Options struct {
	// Flips defaults to 100.
	Flips int
	// P is the chance that coin A scores +1. The default is 1/2.
	P *big.Rat
	// Policy defaults to Optimal. Any other leaves the player no choice.
	Policy Policy
}

const mostFlips = 5000

// A coin is known by what it adds to or takes from the score.
type coin int

const (
	noCoin coin = iota
	coinA
	coinB
)

func (c coin) String() string { return [...]string{"", "A", "B"}[c] }

// A state is the score with so many flips left, and the coin in the air, if there is one.
type state struct {
	left, score int
	coin        coin
}

type game struct {
	flips  int
	policy Policy
	// Coin A comes up heads in so many of all cases.
	heads, all int64
	solved     solved
}

// New returns the game that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	g, err := newGame(o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(g.rules()), nil
}

func newGame(o Options) (*game, error) {
	g := &game{flips: cmp.Or(o.Flips, 100), policy: cmp.Or(o.Policy, Optimal)}
	p := cmp.Or(o.P, big.NewRat(1, 2))
	switch {
	case g.flips < 1 || g.flips > mostFlips:
		return nil, fmt.Errorf("flips must be from 1 to %d, not %d", mostFlips, g.flips)
	case p.Sign() < 0 || p.Cmp(big.NewRat(1, 1)) > 0:
		return nil, fmt.Errorf("p must be from 0 to 1, not %s", p.RatString())
	case p.Denom().Cmp(big.NewInt(1e15)) > 0:
		return nil, fmt.Errorf("p may have at most 15 digits, and %s has more", p.RatString())
	}
	g.heads, g.all = p.Num().Int64(), p.Denom().Int64()
	return g, suggest.Check("policy", g.policy, []Policy{Optimal, Smart, Control})
}

func (g *game) rules() puzzles.Rules[state] {
	const mostDrawnAsGraph = 4
	r := puzzles.Rules[state]{
		Title: g.title(),
		Space: stategraph.Space[state]{
			Starts: []state{{left: g.flips}}, Next: g.next, Kind: stategraph.Graded,
			Weight: g.weight, Game: &stategraph.Game[state]{Turn: turn, Payoff: payoff, Most: 1},
		},
		Label: label, MoveName: moveName, Picture: draw,
		Notation:   puzzles.Notation[state]{Status: status},
		Appearance: puzzles.Appearance[state]{Flow: picture.Downwards, Poster: g.poster},
		Commentary: puzzles.Commentary[state]{Remarks: g.remarks},
		Play:       puzzles.Play[state]{Players: []string{"you"}, Stake: "chance of winning", Value: g.value, Bots: g.bots()},
	}
	if g.flips > mostDrawnAsGraph {
		r.View = puzzles.BoardView
	}
	return r
}

func (g *game) bots() []puzzles.Bot[state] {
	if g.policy != Optimal {
		return []puzzles.Bot[state]{{Name: string(g.policy), Choose: func(state, []state) []int { return []int{0} }}}
	}
	following := func(p Policy) puzzles.Bot[state] {
		return puzzles.Bot[state]{Name: string(p), Choose: func(s state, _ []state) []int { return []int{int(p.choice(s.score) - coinA)} }}
	}
	return []puzzles.Bot[state]{following(Control), following(Smart), {Name: string(Optimal)}, {Name: "random"}}
}

// choice returns the coin that a fixed policy takes, or noCoin for the optimal one.
func (p Policy) choice(score int) coin {
	switch {
	case p == Optimal:
		return noCoin
	case p == Smart && score <= 0:
		return coinB
	}
	return coinA
}

func (g *game) next(dst []state, s state) []state {
	switch fixed := g.policy.choice(s.score); {
	case s.left == 0:
		return dst
	case s.coin == noCoin && fixed != noCoin:
		return append(dst, state{s.left, s.score, fixed})
	case s.coin == noCoin:
		return append(dst, state{s.left, s.score, coinA}, state{s.left, s.score, coinB})
	}
	for _, gain := range [...]int{int(s.coin), -int(s.coin)} {
		if to := (state{left: s.left - 1, score: s.score + gain}); g.weight(stategraph.Transition[state]{From: s, To: to}) > 0 {
			dst = append(dst, to)
		}
	}
	return dst
}

func (g *game) weight(m stategraph.Transition[state]) float64 {
	switch m.To.score - m.From.score {
	case 1:
		return float64(g.heads)
	case -1:
		return float64(g.all - g.heads)
	}
	return 1
}

func turn(s state) stategraph.Player {
	if s.coin == noCoin {
		return stategraph.Max
	}
	return stategraph.Chance
}

func payoff(s state) float64 { return float64(min(max(s.score, 0), 1)) }

func (g *game) title() string {
	title := fmt.Sprintf("The coin game with %s, p = %s", english.Count(g.flips, "flip"), big.NewRat(g.heads, g.all).RatString())
	if g.policy != Optimal {
		title += fmt.Sprintf(", %s policy", g.policy)
	}
	return title
}

func label(s state) string {
	return strings.TrimSpace(fmt.Sprintf("%+d with %d left %v", s.score, s.left, s.coin))
}

func moveName(m stategraph.Transition[state]) string {
	if m.To.coin != noCoin {
		return m.To.coin.String()
	}
	return fmt.Sprintf("%+d", m.To.score-m.From.score)
}

func status(s state) string {
	if s.left > 0 {
		return fmt.Sprintf("the score is %d, with %s left", s.score, english.Count(s.left, "flip"))
	}
	return fmt.Sprintf("the final score is %d: a %s", s.score, [...]string{"loss", "win"}[int(payoff(s))])
}

// draw shows the score, or the coin that is in the air.
func draw(s state) picture.Picture {
	const side = 20
	p := picture.Picture{Width: side + 6, Height: side}
	text := picture.Text{X: p.Width / 2, Y: side / 2, Size: 15, Bold: true, Text: strings.Replace(fmt.Sprintf("%+d", s.score), "+0", "0", 1)}
	if s.coin != noCoin {
		p.Add(picture.Disc{X: text.X, Y: text.Y, Radius: side / 2, Color: colorOf(s.coin)})
		text.Text, text.Size, text.Color = s.coin.String(), 13, picture.Paper
	}
	p.Add(text)
	return p
}

func colorOf(c coin) picture.Color {
	return [...]picture.Color{picture.Faint, picture.Piece(0), picture.Piece(1)}[c]
}

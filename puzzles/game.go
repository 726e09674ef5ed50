package puzzles

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// Play is what people need of a game, beyond its [stategraph.Game].
type Play[S comparable] struct {
	// Players names Max and, if there is one, Min. The default is "max" and "min".
	Players []string
	// Stake says what a value measures, such as "chance of winning".
	Stake string
	// Even is the payoff of a draw between two players.
	Even float64
	// Depth, if not 0, says that the game is too large to value exactly, and
	// is how many moves to look ahead instead.
	Depth int
	// Bots lists the game's bots. The default is all those that any game can have.
	Bots []Bot[S]
	// Value, if set, is a faster way to value a state than a [stategraph.Judge].
	Value func(ctx context.Context, s S, limits stategraph.Limits) (stategraph.Value, error)
}

// ErrNoGame is the error for asking of another puzzle what only a game can tell.
var ErrNoGame = errors.New("the puzzle is not a game: it has no players and no payoff")

// An Analysis is the value of a game's start, and of each move from it.
type Analysis struct {
	Value   stategraph.Value
	Options []Option
	// Depth is how many moves were looked ahead, or 0 if the values are the true ones.
	Depth int

	line func(context.Context, *rand.Rand) (*Solution, error)
}

// An Option is a move with the value that it leads to.
type Option struct {
	Move
	Value stategraph.Value
	// Best says that its player has no better move.
	Best bool
}

// Line returns a line of best play: to the end, or as far as the analysis
// looked. Chance's moves are drawn from random or, if that is nil, are the likeliest.
func (a *Analysis) Line(ctx context.Context, random *rand.Rand) (*Solution, error) {
	return a.line(ctx, random)
}

// Analyse values a game from its start, looking so many moves ahead. A depth of
// 0 asks for true values, unless the game says that it is too large for them.
func (p *Puzzle) Analyse(ctx context.Context, depth int, limits stategraph.Limits) (*Analysis, error) {
	return p.engine.analyse(ctx, depth, limits)
}

// judges keeps what has been learnt of a game: of best play, and of how each player can best lose.
type judges[S comparable] struct {
	once   sync.Once
	best   *stategraph.Judge[S]
	losing [2]*stategraph.Judge[S]
}

func (t *typed[S]) judge() *judges[S] {
	t.judges.once.Do(func() {
		t.judges.best = stategraph.NewJudge(t.Space)
		for player := range t.judges.losing {
			t.judges.losing[player] = stategraph.NewJudge(t.losingGame(stategraph.Player(player)))
		}
	})
	return t.judges
}

func (t *typed[S]) players() []string {
	if t.Space.Game != nil && t.Play.Players == nil {
		return []string{"max", "min"}
	}
	return t.Play.Players
}

func (t *typed[S]) stake() string {
	if t.Space.Game == nil {
		return ""
	}
	return cmp.Or(t.Play.Stake, "payoff to "+t.players()[0])
}

// A valuer values the states of a game in some way.
type valuer[S comparable] func(s S) (stategraph.Value, error)

// valuer returns the way to value the states that a player's move leads to.
func (t *typed[S]) valuer(ctx context.Context, depth int, limits stategraph.Limits) valuer[S] {
	return func(s S) (v stategraph.Value, err error) {
		switch {
		case depth > 0:
			v.Float, err = stategraph.LookAhead(ctx, t.Space, s, depth-1, limits)
			return v, err
		case t.Play.Value != nil:
			return t.Play.Value(ctx, s, limits)
		}
		return t.judge().best.Value(ctx, s, limits)
	}
}

// rate values each of the states, and returns the places of the highest, or with sign -1 the lowest.
func (value valuer[S]) rate(states []S, sign int) (values []stategraph.Value, top []int, err error) {
	values = make([]stategraph.Value, len(states))
	for i, s := range states {
		if values[i], err = value(s); err != nil {
			return nil, nil, err
		}
		if i > 0 && sign*values[i].Compare(values[top[0]]) > 0 {
			top = top[:0]
		}
		if len(top) == 0 || values[i].Compare(values[top[0]]) == 0 {
			top = append(top, i)
		}
	}
	return values, top, nil
}

func signOf(p stategraph.Player) int {
	if p == stategraph.Min {
		return -1
	}
	return 1
}

func (t *typed[S]) analyse(ctx context.Context, depth int, limits stategraph.Limits) (a *Analysis, err error) {
	if t.Space.Game == nil {
		return nil, ErrNoGame
	}
	start := state[S]{t, t.Space.Starts[0]}
	a = &Analysis{Depth: cmp.Or(depth, t.Play.Depth)}
	a.line = func(ctx context.Context, random *rand.Rand) (*Solution, error) {
		path, err := t.line(ctx, a.Depth, random, limits)
		return t.solution(path), err
	}
	// A look-ahead from before a player's move has one more move in hand than one from after.
	before := t.valuer(ctx, a.Depth+min(a.Depth, 1), limits)
	after := t.valuer(ctx, a.Depth, limits)
	if start.Turn() == stategraph.Chance {
		after = before
	}
	if a.Value, err = before(start.value); err != nil {
		return nil, err
	}
	values, best, err := after.rate(t.Space.Next(nil, start.value), signOf(start.Turn()))
	if err != nil {
		return nil, err
	}
	for i, move := range start.Moves() {
		a.Options = append(a.Options, Option{move, values[i], start.Turn() != stategraph.Chance && slices.Contains(best, i)})
	}
	return a, nil
}

func (t *typed[S]) likeliestLine(ctx context.Context, limits stategraph.Limits) (stategraph.Path[S], error) {
	return t.line(ctx, t.Play.Depth, nil, limits)
}

func (t *typed[S]) line(ctx context.Context, depth int, random *rand.Rand, limits stategraph.Limits) (stategraph.Path[S], error) {
	game, s := t.Space.Game, t.Space.Starts[0]
	path := stategraph.Path[S]{States: []S{s}}
	met := map[S]bool{}
	for next := t.Space.Next(nil, s); len(next) > 0; next = t.Space.Next(nil, s) {
		if met[s] {
			return path, stategraph.ErrEndless
		}
		met[s] = true
		turn, move := game.Turn(s), 0
		if turn == stategraph.Chance {
			move = draw(game.Odds(s, next), random)
		} else {
			_, best, err := t.valuer(ctx, depth, limits).rate(next, signOf(turn))
			if err != nil {
				return path, err
			}
			move = t.keenest(next, best, signOf(turn))
		}
		s = next[move]
		path.States, path.Moves, path.Cost = append(path.States, s), append(path.Moves, move), path.Cost+1
		if turn != stategraph.Chance && depth > 0 {
			if depth--; depth == 0 {
				break
			}
		}
	}
	return path, nil
}

// keenest returns the one of some equally good moves that looks best, so that a won game is not dragged out.
func (t *typed[S]) keenest(next []S, moves []int, sign int) int {
	guess := t.Space.Game.Guess
	if guess == nil {
		return moves[0]
	}
	return slices.MaxFunc(moves, func(a, b int) int { return sign * cmp.Compare(guess(next[a]), guess(next[b])) })
}

// draw picks by the odds or, without a source of randomness, picks the likeliest.
func draw(odds []float64, random *rand.Rand) int {
	if random == nil {
		return slices.Index(odds, slices.Max(odds))
	}
	left := random.Float64()
	for i, chance := range odds {
		if left -= chance; left < 0 {
			return i
		}
	}
	return len(odds) - 1
}

func (t *typed[S]) countPlays(ctx context.Context, limits stategraph.Limits) (Tally, error) {
	plays, err := stategraph.Plays(ctx, t.Space, limits)
	tally := Tally{Count: new(big.Int)}
	var outcomes [3]big.Int // a loss, a draw and a win for Max
	for payoff, count := range plays {
		outcome := &outcomes[1+cmp.Compare(payoff, t.Play.Even)]
		outcome.Add(outcome, count)
		tally.Count.Add(tally.Count, count)
	}
	if players := t.players(); len(players) == 2 {
		fact := func(key, text string, n *big.Int) Fact {
			return Fact{Key: key, Value: n.String(), Text: text + ": " + english.Number(n)}
		}
		tally.Facts = []Fact{
			fact("win", "Won by "+players[0], &outcomes[2]), fact("draw", "Drawn", &outcomes[1]), fact("loss", "Won by "+players[1], &outcomes[0]),
		}
	}
	return tally, err
}

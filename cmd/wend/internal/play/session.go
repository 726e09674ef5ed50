// Package play lets a person play any puzzle or game, at a terminal or through a pipe.
package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Session is one play of a puzzle, apart from any way of showing it.
type Session struct {
	Puzzle *puzzles.Puzzle
	Limits stategraph.Limits
	// Opponent is the bot that plays a game's other side, or "" for a second person.
	Opponent string
	// Side is the person's side against a bot.
	Side stategraph.Player
	// Random is called when chance or a bot first has to choose.
	Random func() *rand.Rand

	about   puzzles.Description
	history []puzzles.State // where the person has had to move, and where play stands
	cost    []float64       // of reaching each
	par     *puzzles.Solution
	news    []string
	quit    bool
}

// A Screen is what to show between moves.
type Screen struct {
	Title      string
	Board, Key picture.Sketch
	// Lines says what has happened and how things stand.
	Lines []string
	Moves []puzzles.Move
	// Over says that the person has finished or quit.
	Over bool
}

// The most states to search for an outlook after each move, and for a hint or a bot's move.
const (
	glance  = 200_000
	thought = 5_000_000
)

// Begin sets play up, and returns the first screen.
func (s *Session) Begin(ctx context.Context) (Screen, error) {
	s.about = s.Puzzle.Describe()
	starts := s.Puzzle.Starts()
	if len(starts) == 0 || !s.about.HasGoal && !s.about.IsGame() {
		return Screen{}, stategraph.ErrNoGoal
	}
	if s.about.HasGoal {
		s.par, _ = s.Puzzle.From(starts[0]).Solve(ctx, s.Limits.Within(thought)) // play goes on without a par
	}
	if err := s.arrive(ctx, starts[0], 0); err != nil {
		return Screen{}, err
	}
	return s.screen(ctx)
}

// Enter takes a line of moves or a command, and returns the next screen.
func (s *Session) Enter(ctx context.Context, line string) (Screen, error) {
	s.news = nil
	var err error
	switch line = strings.TrimSpace(line); s.command(line) {
	case "quit":
		s.quit = true
	case "undo":
		s.undo()
	case "hint":
		s.news = []string{s.hint(ctx)}
	default:
		err = s.makeMoves(ctx, line)
	}
	if err != nil {
		return Screen{}, err
	}
	return s.screen(ctx)
}

// command returns the command that a line is. After a colon it is one even if it is a legal move too.
func (s *Session) command(line string) string {
	if _, _, err := attempt.ReadMove(s.now(), line); err == nil {
		return ""
	}
	aliases := map[string]string{"q": "quit", "exit": "quit", "?": "hint"}
	word := strings.ToLower(strings.TrimPrefix(line, ":"))
	return cmp.Or(aliases[word], word)
}

func (s *Session) now() puzzles.State { return s.history[len(s.history)-1] }

func (s *Session) undo() {
	if len(s.history) == 1 {
		s.news = []string{"There is nothing to undo."}
		return
	}
	s.history, s.cost = s.history[:len(s.history)-1], s.cost[:len(s.cost)-1]
}

func (s *Session) makeMoves(ctx context.Context, line string) error {
	for line != "" && !s.now().IsGoal() {
		move, rest, err := attempt.ReadMove(s.now(), line)
		if err != nil {
			s.news = append(s.news, "Not played: "+flags.Spell(note.Of(err))+".")
			return nil
		}
		if err := s.arrive(ctx, move.To, s.cost[len(s.cost)-1]+move.Cost); err != nil {
			return err
		}
		line = rest
	}
	return nil
}

// arrive lets chance and the bot move on from a state, until it is a person's turn.
func (s *Session) arrive(ctx context.Context, at puzzles.State, cost float64) error {
	for !at.IsGoal() && (at.Turn() == stategraph.Chance || s.Opponent != "" && at.Turn() != s.Side) {
		move, err := s.automaticMove(ctx, at)
		if err != nil {
			return err
		}
		at = move.To
	}
	s.history, s.cost = append(s.history, at), append(s.cost, cost)
	return nil
}

func (s *Session) automaticMove(ctx context.Context, at puzzles.State) (puzzles.Move, error) {
	moves := at.Moves()
	if at.Turn() == stategraph.Chance {
		move := puzzles.Draw(moves, s.Random())
		s.news = append(s.news, fmt.Sprintf("By chance: %v.", move))
		return move, context.Cause(ctx)
	}
	choices, err := s.Puzzle.Choose(ctx, s.Opponent, at, s.Limits.Within(thought))
	if errors.Is(err, stategraph.ErrLimit) && ctx.Err() == nil {
		choices, err = s.plausibleMoves(ctx, at)
	}
	if err != nil {
		return puzzles.Move{}, err
	}
	move := moves[choices[s.Random().IntN(len(choices))]]
	s.news = append(s.news, fmt.Sprintf("%s plays %v.", s.about.Players[at.Turn()], move))
	return move, nil
}

func (s *Session) screen(ctx context.Context) (Screen, error) {
	now := s.now()
	screen := Screen{Title: s.about.Title, Board: now.Sketch(), Key: s.about.Key, Lines: slices.Clone(s.news), Moves: now.Moves()}
	if screen.Board == nil {
		screen.Board.Add(english.Printable(english.OneLine(now.Text())), picture.Accent)
	}
	if status := now.Status(); status != "" {
		screen.Lines = append(screen.Lines, english.Sentence(status)+".")
	}
	screen.Over = s.quit || now.IsGoal() || len(screen.Moves) == 0
	if screen.Over {
		screen.Lines, screen.Moves = append(screen.Lines, s.result(ctx)), nil
	} else {
		screen.Lines = append(screen.Lines, s.outlook(ctx))
	}
	screen.Lines = slices.DeleteFunc(screen.Lines, func(line string) bool { return line == "" })
	return screen, cmp.Or(context.Cause(ctx), s.Puzzle.Err())
}

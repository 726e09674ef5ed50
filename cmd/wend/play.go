package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rivo/uniseg"

	"example.com/wend/cmd/wend/internal/play"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func bindPlay(f *flagSet) action {
	var opponent string
	var second bool
	text(f, &opponent, "bot", "in a game for two, play against this `BOT`, or human (default perfect)")
	f.toggle(&second, "second", "in a game for two, take the second side")
	seed := f.wantSeed("decide chance by this `NUMBER` (default: a new one, which is printed)")
	return ask(func(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
		session := &play.Session{Puzzle: p, Limits: c.limits}
		if p.Describe().IsGame() {
			seed.get(c) // now, while a note can still be seen
		}
		session.Random = sync.OnceValue(func() *rand.Rand { return rand.New(rand.NewPCG(seed.value, 0)) })
		switch forTwo := len(p.Describe().Players) == 2; {
		case !forTwo && (opponent != "" || second):
			return report{}, errors.New("--bot and --second are for games with two players")
		case forTwo && opponent != "human":
			session.Opponent = cmp.Or(opponent, "perfect")
			if err := suggest.Check("bot", session.Opponent, append(p.Bots(), "human")); err != nil {
				return report{}, err
			}
		}
		if second {
			session.Side = stategraph.Min
		}
		return report{}, c.play(ctx, session)
	})
}

func (c *call) isInteractive() bool { return isTerminal(c.stdin) && isTerminal(c.stdout) && !c.json }

func (c *call) play(ctx context.Context, session *play.Session) error {
	screen, err := session.Begin(ctx)
	if err == nil && c.isInteractive() && !screen.Over {
		screen, err = session.Interact(ctx, screen, c.stdin, c.stdout, func(screen play.Screen, columns, picked int) string {
			var b strings.Builder
			printer{&b, style{columns, c.colored}}.screen(screen, picked)
			return b.String()
		})
	}
	if errors.Is(err, play.ErrInterrupted) {
		return errInterrupted
	} else if err != nil {
		return err
	}
	if c.show(screen); screen.Over {
		return nil
	}
	for line, err := range textfile.Lines(c.stdin) {
		if err == nil && strings.TrimSpace(line.Text) == "" {
			continue
		} else if err == nil {
			screen, err = session.Enter(ctx, line.Text)
		}
		if err != nil {
			return err
		}
		if c.show(screen); screen.Over {
			return nil
		}
	}
	if screen, err = session.Enter(ctx, ":quit"); err == nil {
		c.show(screen)
	}
	return err
}

func (c *call) show(screen play.Screen) {
	c.print(report{
		text: func(out printer) { out.screen(screen, -1); out.line("") },
		data: func() record {
			return record{{"board", screen.Board.String()}, {"notes", screen.Lines}, {"moves", moveNames(screen.Moves)}, {"over", screen.Over}}
		},
	})
}

func moveNames(moves []puzzles.Move) []string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = english.Printable(move.Brief())
	}
	return names
}

func (p printer) screen(screen play.Screen, picked int) {
	const mostListed = 40
	p.line("%s", screen.Title)
	p.sketches(slices.DeleteFunc([]picture.Sketch{screen.Board, screen.Key}, func(s picture.Sketch) bool { return s == nil })...)
	p.line("")
	for _, line := range screen.Lines {
		p.line("%s", line)
	}
	if screen.Moves == nil {
		return
	}
	first, used := max(picked, 0)/mostListed*mostListed, len("Moves:")
	fmt.Fprint(p, "Moves:")
	for i, name := range moveNames(screen.Moves[first:min(first+mostListed, len(screen.Moves))]) {
		width := uniseg.StringWidth(name) + 2
		if used += width; used > p.columns {
			fmt.Fprint(p, "\n      ")
			used = len("Moves:") + width
		}
		if first+i == picked {
			fmt.Fprint(p, p.paint("["+name+"]", picture.Accent))
		} else {
			fmt.Fprint(p, " "+name+" ")
		}
	}
	if len(screen.Moves) > first+mostListed {
		fmt.Fprint(p, " ...")
	}
	fmt.Fprintln(p)
}

// askNumber asks at the terminal for a whole number in a range, until it gets one or none.
func (c *call) askNumber(question string, least, most, usual int) int {
	for {
		fmt.Fprintf(c.stdout, "%s (%d to %d) [%d]: ", question, least, most, usual)
		var reply string
		if _, _ = fmt.Fscanln(c.stdin, &reply); reply == "" { // an empty line, or the end of input
			return usual
		}
		if n, err := strconv.Atoi(reply); err == nil && least <= n && n <= most {
			return n
		}
	}
}

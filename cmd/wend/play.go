package main

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/play"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

func bindPlay(f *flags.Set, e *entry) action {
	var opponent string
	var second bool
	if e.mayBeGame() {
		f.Text(&opponent, "bot", "in a game for two, play against this `BOT`, or human (default perfect)")
		f.Toggle(&second, "second", "in a game for two, take the second side")
	}
	seed := f.Seed("decide chance by this `NUMBER` (default: a new one, which is printed)")
	begin := ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		session := &play.Session{Puzzle: p.Puzzle, Limits: c.limits}
		if p.Describe().IsGame() {
			seed.Get(c.Console) // now, while a note can still be seen
		}
		session.Random = sync.OnceValue(func() *rand.Rand { return rand.New(rand.NewPCG(seed.Value, 0)) })
		switch forTwo := len(p.Describe().Players) == 2; {
		case !forTwo && (opponent != "" || second):
			return report.Report{}, errors.New("--bot and --second are for games with two players")
		case forTwo && opponent != "human":
			session.Opponent = cmp.Or(opponent, "perfect")
			if err := suggest.Check("bot", session.Opponent, append(p.Bots(), "human")); err != nil {
				return report.Report{}, err
			}
		}
		if second {
			session.Side = stategraph.Min
		}
		return report.Report{}, c.play(ctx, session)
	})
	return func(ctx context.Context, c *call) (int, error) {
		if c.entry.ask != nil && c.isInteractive() && len(c.request.Args) == 0 {
			c.entry.ask(ctx, c)
		}
		return begin(ctx, c)
	}
}

func (c *call) isInteractive() bool {
	return console.IsTerminal(c.Stdin) && console.IsTerminal(c.Stdout) && !c.json
}

func (c *call) play(ctx context.Context, session *play.Session) error {
	stopGauge := c.Gauge.Watch(c.Stderr)
	screen, err := session.Begin(ctx)
	stopGauge()
	if err == nil && c.isInteractive() && !screen.Over {
		screen, err = session.Interact(ctx, screen, c.Stdin, c.Stdout, func(screen play.Screen, columns, picked int) string {
			var b strings.Builder
			report.Screen(screen, picked).Text(console.Style{Columns: columns, Colored: c.Colored}.To(&b))
			return b.String()
		})
	}
	if err != nil {
		return err
	}
	c.show(screen)
	if screen.Over {
		return nil
	}
	for line, err := range textfile.Lines(c.Stdin) {
		if err == nil && strings.TrimSpace(line.Text) == "" {
			continue
		} else if err == nil {
			stopGauge = c.Gauge.Watch(c.Stderr)
			screen, err = session.Enter(ctx, line.Text)
			stopGauge()
		}
		if err != nil {
			return err
		}
		c.show(screen)
		if screen.Over {
			return nil
		}
	}
	if screen, err = session.Enter(ctx, ":quit"); err == nil {
		c.show(screen)
	}
	return err
}

func (c *call) show(screen play.Screen) {
	c.print(report.Screen(screen, -1))
	c.print(report.Report{Text: func(out console.Printer) { out.Line("") }})
}

// askAboutPegs asks for a triangle's size and its empty hole, unless flags have settled them.
func askAboutPegs(ctx context.Context, c *call) {
	given := c.request.Options
	ask := func(name, question string, least, most, usual int) {
		_ = c.request.Set(name, strconv.Itoa(c.AskNumber(question, least, most, usual))) // which is in its range
	}
	if given["rows"] == nil && given["board"] == nil {
		ask("rows", "Rows", 3, 12, 5)
	}
	if given["rows"] == nil || given["empty"] != nil {
		return
	}
	p, err := catalog.New(ctx, c.request.Spec, catalog.Env{})
	if err != nil {
		return // it is reported when play begins
	}
	rows, _ := option.ParseNumber(given["rows"][len(given["rows"])-1], 1)
	c.To(c.Stdout).Sketches(p.Describe().Key)
	ask("empty", "Empty hole", 1, rows*(rows+1)/2, 1)
}

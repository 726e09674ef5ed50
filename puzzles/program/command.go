package program

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options says how to run a program.
type Options struct {
	// From is a state to begin at in place of the program's start, as JSON.
	From string
	// Patience is how long the program may take over any line. The default is ten seconds.
	Patience time.Duration
	// OnlyStates leaves out reversible, for a census. Every state is kept anyway, so it could only slow that.
	OnlyStates bool
}

// A command is a program that has greeted wend.
type command struct {
	client
	greeting
	nodes *table[node]
}

// Load starts a program, given as a command and its arguments, and returns its puzzle.
func Load(ctx context.Context, argv []string, o Options) (*puzzles.Puzzle, error) {
	if len(argv) == 0 {
		return nil, errors.New("a program needs a command")
	}
	name, patience := english.Shorten(english.OneLine(strings.Join(each.Of(argv, filepath.Base), " "))), patienceOf(o.Patience)
	p, err := start(ctx, name, argv, nil, patience)
	if err != nil {
		return nil, err
	}
	c := &command{client: client{process: p, patience: patience, numbers: map[string]state{}}}
	c.nodes = newTable(&c.session, c.fetch)
	rules, err := c.load(ctx, o)
	if err != nil {
		p.stop(nil)
		return nil, err
	}
	return newPuzzle(rules), nil
}

func (c *command) load(ctx context.Context, o Options) (none puzzles.Rules[state], err error) {
	if c.greeting, err = c.greet(); err != nil {
		return none, err
	}
	start := normalize(c.Start)
	if o.From != "" {
		if start, err = c.readState(o.From); err != nil {
			return none, note.Hint("from", err)
		}
	}
	if o.OnlyStates {
		c.Reversible = nil
	}
	rules := c.rules(ctx, c.number(start), c.survey())
	return rules, c.err()
}

// survey asks about the first few states, since searches must know beforehand what rules provide,
// and a program may leave a key out where it has nothing to say.
func (c *command) survey() features {
	const surveyed = 32
	s := state(0)
	for ; s < surveyed && int(s) < len(c.texts); s++ {
		c.nodes.get(s)
	}
	uses := c.uses
	uses.goal = uses.goal || int(s) < len(c.texts) // one may lie farther on
	c.isUnweighted = !uses.cost
	return uses
}

func (c *command) rules(ctx context.Context, start state, uses features) puzzles.Rules[state] {
	at := c.nodes.get
	sp := stategraph.Space[state]{
		Starts: []state{start}, Err: c.err,
		Next:   func(dst []state, s state) []state { return append(dst, at(s).to()...) },
		Weight: func(m stategraph.Transition[state]) float64 { return weightAt(at(m.From).weights, m.Index) },
	}
	if uses.goal {
		sp.Goal = func(s state) bool { return at(s).isGoal }
	}
	if uses.cost {
		sp.Cost = func(m stategraph.Transition[state]) float64 { return at(m.From).cost(m.Index) }
	}
	hints := claims{name: c.name, quote: c.quote, reversible: c.Reversible, estimatePlace: c.name}
	if uses.estimate {
		hints.estimate = func(s state) float64 { return at(s).estimate }
	}
	hints.addTo(ctx, &sp)
	rules := puzzles.Rules[state]{
		Title: cmp.Or(c.Title, c.name), Space: sp, Label: c.label, MoveName: c.moveName,
		Parse:    func(text string) (state, error) { return c.parse(text, uses.label) },
		Notation: puzzles.Notation[state]{Literal: c.literal},
	}
	rules.Heading = &c.Title
	rules.Handout = func(solution stategraph.Path[state], h *picture.Handout) { h.Start = c.literal(solution.States[0]) }
	switch {
	case uses.picture:
		addPictures(&rules, c.draw)
	case !uses.label && partsOf(c.value(start)) != nil:
		rules.Parts = func(s state) []picture.Part { return partsOf(c.value(s)) }
	default:
		addFixedPitch(&rules)
	}
	return rules
}

func (c *command) literal(s state) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.texts[s]
}

func (c *command) quote(s state) string { return english.Shorten(c.literal(s)) }

func (c *command) value(s state) any {
	value, _ := decode([]byte(c.literal(s))) // it was read once
	return value
}

func (c *command) label(s state) string {
	if own := c.nodes.get(s).label; own != nil {
		return *own
	}
	return textOf(c.value(s))
}

func (c *command) moveName(m stategraph.Transition[state]) string {
	if names := c.nodes.get(m.From).names; m.Index < len(names) {
		return names[m.Index]
	}
	return ""
}

func (c *command) draw(s state) drawing {
	d, err := readDrawing(c.nodes.get(s).picture)
	if err != nil {
		c.fail(fmt.Errorf("%s: %w, in the picture of %s", c.name, err, c.quote(s)))
	}
	return d
}

// readState normalizes a state that a user has typed. Where states are strings, the quotes may be left out.
func (c *command) readState(text string) (string, error) {
	start, _ := decode(c.Start) // it was read once
	value, err := decode([]byte(text))
	_, isString := value.(string)
	if _, wantString := start.(string); wantString && (err != nil || !isString) {
		return encode(text), nil
	}
	if err != nil || isCollection(start) && !isCollection(value) && !isString && value != nil {
		return "", fmt.Errorf("a state must be JSON like %s, not %s", excerpt(start), english.Excerpt(text))
	}
	return encode(value), nil
}

// parse reads a state that a user names. If the program makes its own labels, only a list, an object or a quoted string is taken for one.
func (c *command) parse(text string, isLabelled bool) (state, error) {
	if isLabelled && (!json.Valid([]byte(text)) || !strings.ContainsAny(text, `[{"`)) {
		return 0, errors.ErrUnsupported
	}
	normal, err := c.readState(text)
	if err != nil {
		return 0, err
	} else if normal == encode(text) { // any text would pass for a string, so without quotes it is a label, which must be met
		return 0, errors.ErrUnsupported
	}
	c.mu.Lock()
	s := c.number(normal)
	c.mu.Unlock()
	c.nodes.withhold(s)
	return s, nil
}

package program

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (f *pythonFile) rules(ctx context.Context) puzzles.Rules[state] {
	isGame := f.defines("turn") // where a repeated outcome is that much likelier
	f.moves = newTable(&f.session, func(states []state) ([]pythonMoves, error) { return f.expand(states, isGame) })
	f.moves.overlaps = true
	rules := puzzles.Rules[state]{
		Title: cmp.Or(f.Title, filepath.Base(f.path)),
		Space: stategraph.Space[state]{
			Starts: []state{f.Start}, Err: f.err,
			Next: func(dst []state, s state) []state { return append(dst, f.moves.get(s).to()...) },
		},
		Label: answers[string](f.driver, "label"), MoveName: f.moveNames(), Parse: f.parse,
		Notation:   puzzles.Notation[state]{Literal: f.literal},
		Appearance: puzzles.Appearance[state]{Handout: f.handout},
	}
	for _, text := range f.Notes {
		rules.Notes = append(rules.Notes, note.Note{Text: text})
	}
	rules.Heading, rules.Aim, rules.Parameters = &f.Title, f.aim(), f.Parameters
	if f.defines("read_move") {
		rules.ReadMove = f.readMove
	}
	f.addAppearance(&rules)
	f.addConditions(&rules)
	if !isGame || f.defines("odds") {
		odds := answers[[]float64](f.driver, "odds")
		rules.Space.Weight = func(m stategraph.Transition[state]) float64 { return weightAt(odds(m.From), m.Index) }
	}
	if isGame {
		f.addGame(&rules)
	} else {
		f.addGoal(ctx, &rules.Space)
	}
	if canonical := bind[state](f, "canonical"); canonical != nil {
		rules.Symmetric = func(sp stategraph.Space[state]) stategraph.Space[state] { return f.symmetric(ctx, sp, canonical) }
	}
	return rules
}

// moveNames returns Rules.MoveName. Searches do without names, so they take another call of moves.
func (f *pythonFile) moveNames() func(stategraph.Transition[state]) string {
	named := answers[struct {
		Names []string
		To    []int64
	}](f.driver, "names")
	return func(m stategraph.Transition[state]) string {
		first := f.moves.get(m.From)
		if !first.areNamed {
			return ""
		}
		again := named(m.From)
		if len(again.Names) == len(first.to()) && again.To[m.Index] == int64(first.to()[m.Index]) {
			return again.Names[m.Index]
		}
		function := "moves"
		if !f.defines(function) {
			function = "weighted_moves"
		}
		f.refuse(function, m.From, errors.New("two calls give unequal results: moves must depend only on the state"))
		return ""
	}
}

func (f *pythonFile) parse(text string) (state, error) {
	var found *state
	err := f.ask(request{Ask: "parse", Text: &text}, &found)
	if err != nil || found == nil {
		return 0, cmp.Or(err, errors.ErrUnsupported)
	}
	f.moves.withhold(*found)
	return *found, nil
}

func (f *pythonFile) readMove(s state, typed string) (name, rest string, ok bool) {
	var pair []string
	if err := f.ask(request{Ask: "read_move", Text: &typed, States: []state{s}}, &pair); err != nil {
		f.refuse("read_move", s, err)
	} else if pair != nil {
		return pair[0], pair[1], true
	}
	return "", "", false
}

// addGoal adds all that only a puzzle has, and not a game.
func (f *pythonFile) addGoal(ctx context.Context, sp *stategraph.Space[state]) {
	if sp.Goal = bind[bool](f, "goal"); f.Goal != nil {
		sp.Goals = []state{*f.Goal}
		f.moves.withhold(*f.Goal)
	}
	if f.defines("cost") || f.defines("weighted_moves") {
		sp.Cost = func(m stategraph.Transition[state]) float64 { return f.moves.get(m.From).cost(m.Index) }
	}
	claims{
		name: f.path, quote: f.quote, reversible: f.Reversible,
		estimate: bind[float64](f, "estimate"), estimatePlace: f.Functions["estimate"],
	}.addTo(ctx, sp)
}

func (f *pythonFile) addGame(rules *puzzles.Rules[state]) {
	rules.Flow, rules.Space.Kind, rules.Play = picture.Downwards, stategraph.Directed, puzzles.Play[state]{Players: f.Players}
	game, turn := &stategraph.Game[state]{Payoff: bind[float64](f, "payoff"), Guess: bind[float64](f, "guess"), Even: f.Even}, bind[string](f, "turn")
	game.Turn = func(s state) stategraph.Player {
		name := turn(s)
		if name == "chance" {
			return stategraph.Chance
		}
		if i := slices.Index(f.Players, name); i >= 0 {
			return stategraph.Player(i)
		}
		f.refuse("turn", s, suggest.Unknown("player", name, append(slices.Clip(f.Players), "chance")))
		return stategraph.Max
	}
	rules.Space.Game = game
}

func (f *pythonFile) addAppearance(rules *puzzles.Rules[state]) {
	switch plain := bind[json.RawMessage](f, "picture"); {
	case plain != nil:
		addPictures(rules, func(s state) drawing {
			d, err := readDrawing(plain(s))
			if err != nil {
				f.refuse("picture", s, err)
			}
			return d
		})
	case f.HasParts:
		rules.Parts = answers[[]picture.Part](f.driver, "parts")
	default:
		addFixedPitch(rules)
	}
	if position := bind[[2]float64](f, "position"); position != nil {
		rules.Place = func(s state) (x, y float64) {
			point := position(s)
			return point[0], point[1]
		}
	}
	if f.defines("group") { // which need not be a plain function
		f.Attributes, rules.View = append(f.Attributes, "group"), puzzles.GroupsView
	}
	attributes := map[string]func(state) string{}
	for _, name := range f.Attributes {
		attributes[name] = answers[string](f.driver, "attribute "+name)
	}
	rules.Attributes = func() map[string]func(state) string { return attributes }
}

func (f *pythonFile) handout(solution stategraph.Path[state], h *picture.Handout) {
	h.Start = f.literal(solution.States[0])
	h.Task = strings.TrimSpace(f.aim() + " " + h.Task)
}

// aim is the opening of the file's docstring, if that is short.
func (f *pythonFile) aim() string {
	const longest = 400
	if len(f.Summary) > longest {
		return ""
	}
	return english.OneLine(f.Summary)
}

package rush

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
)

// redNames are what the red car is usually called, the surest first.
var redNames = []string{"X", "x", "r", "R", "A", "a", "P", "0", "1", "*"}

// read returns a board's lot, with the red car first, and its start.
func read(board string, o Options) (l *lot, start largeState, err error) {
	d, err := readDrawing(board)
	if err != nil {
		return nil, start, err
	}
	way := append(d.exits, exit{Right, (d.height - 1) / 2})[0] // as in the game's own tray
	if o.Exit != "" && o.Exit != way.Edge {
		if err := suggest.Check("exit", o.Exit, []Edge{Right, Left, Top, Bottom}); err != nil {
			return nil, start, err
		}
		if o.Exit.axis() != way.axis() {
			way.lane = unknown
		}
		way.Edge = o.Exit
	}
	cars, walls, notes, err := sortOut(d.figures(), way, o.Car)
	if err != nil {
		return nil, start, err
	}
	if len(cars) > len(spareLetters) {
		return nil, start, fmt.Errorf("the board has %d cars, and may have %d", len(cars), len(spareLetters))
	}
	red, err := namedCar(cars, way, o.Car)
	if o.Car == "" {
		var choice []note.Note
		red, choice, err = d.likeliestCar(cars, way)
		notes = append(notes, choice...)
	}
	if err != nil {
		return nil, start, err
	}
	cars = slices.Concat(cars[red:red+1], cars[:red], cars[red+1:])
	letters, renamed := letterCars(cars)
	l = &lot{size: d.size, walls: slices.Sorted(slices.Values(walls)), exit: way.Edge, options: o, notes: append(notes, renamed...)}
	for i, f := range cars {
		l.cars = append(l.cars, newCar(letters[i], f))
		start = start.slid(i, f.offset)
	}
	return l, start, nil
}

func namedCar(cars []figure, way exit, name string) (int, error) {
	i := slices.IndexFunc(cars, func(f figure) bool { return f.symbol == name })
	if i < 0 {
		i = slices.IndexFunc(cars, func(f figure) bool { return strings.EqualFold(f.symbol, name) })
	}
	if i < 0 {
		return 0, fmt.Errorf("the board has no car %s", english.Excerpt(name))
	}
	if cars[i].axis != way.axis() {
		return 0, cannotLeave(cars[i], way)
	}
	return i, nil
}

func cannotLeave(f figure, way exit) error {
	option := [2]string{rows: note.Either("exit right", "exit left"), columns: note.Either("exit top", "exit bottom")}[f.axis]
	return note.Hint(option, fmt.Errorf("car %s cannot leave by the %s edge, since it lies the other way", f.symbol, way.Edge))
}

// contests reports whether a rival's name makes it as likely to be the red car as the one that was chosen.
func (d drawing) contests(rival, red figure, cars []figure, way exit) bool {
	isAtExit := rival.offset+len(rival.cells) == d.laneLength(rival.axis)
	if way.isNear() {
		isAtExit = rival.offset == 0
	}
	if rival.axis == way.axis() && isAtExit {
		return false // there would be no puzzle
	}
	// The first car is called A by anyone who letters them in order.
	isFirst := !slices.ContainsFunc(cars, func(f figure) bool { return f.cells[0] < rival.cells[0] })
	return rival.is("X", "R", "r", "*") || rival.is("A", "a") && !isFirst && !red.is(redNames...)
}

// likeliestCar takes the car that lies in the exit's lane. If there are several,
// it takes the nearest to the exit among those with a usual name, and if there
// is none and the exit is not drawn, any that has such a name. It refuses if another has as good a claim.
func (d drawing) likeliestCar(cars []figure, way exit) (int, []note.Note, error) {
	drawn := d.exits != nil
	fame := func(f figure) int { return slices.Index(redNames, f.symbol) }
	inLane := slices.DeleteFunc(slices.Clone(cars), func(f figure) bool { return way.lane == unknown || !f.liesIn(way) })
	slices.SortFunc(inLane, func(f, g figure) int { return g.offset - f.offset })
	if way.isNear() {
		slices.Reverse(inLane)
	}
	famous := slices.DeleteFunc(slices.Clone(cars), func(f figure) bool { return fame(f) < 0 || len(f.cells) > 2 && !f.is("A", "P") })
	slices.SortFunc(famous, func(f, g figure) int { return fame(f) - fame(g) })
	facing := slices.DeleteFunc(slices.Clone(famous), func(f figure) bool { return f.axis != way.axis() })

	var red figure
	var reason string
	switch {
	case len(inLane) > 0:
		red = inLane[max(0, slices.IndexFunc(inLane, func(f figure) bool { return fame(f) >= 0 }))]
		reason = "it lies in line with the exit"
	case len(famous) > 0 && famous[0].is("X") && famous[0].axis != way.axis():
		return 0, nil, cannotLeave(famous[0], way)
	case len(facing) > 0 && (!drawn || way.lane == unknown):
		red, reason = facing[0], "its name is the usual one"
		if i := slices.IndexFunc(facing, func(f figure) bool { return f.is("P") }); i >= 0 && drawn {
			red = facing[i] // as in the notation that marks the exit with a K
		}
	default:
		return 0, nil, note.Hint("car LETTER", errors.New("cannot tell which is the red car: none lies in line with the exit, and the board needs a car A, R or X that faces it"))
	}
	// A rival is a car that could be meant instead. Few sets go as far as X for any other.
	isRival := func(f figure) bool {
		surer := fame(f) < fame(red) || fame(red) < 0
		return f.symbol != red.symbol && (f.axis == way.axis() && (surer || f.is("A", "a")) || f.is("X"))
	}
	index := slices.IndexFunc(cars, func(f figure) bool { return f.symbol == red.symbol })
	rivals := slices.DeleteFunc(famous, func(f figure) bool { return !isRival(f) || drawn && way.lane != unknown })
	if fame(red) < 0 && len(inLane) > 1 {
		rivals = append(inLane[1:], rivals...)
	}
	if i := slices.IndexFunc(rivals, func(f figure) bool { return d.contests(f, red, cars, way) }); i >= 0 {
		return 0, nil, note.Hint(note.Either("car "+red.symbol, "car "+rivals[i].symbol),
			fmt.Errorf("the red car may be %s, since %s, or %s, by its name", red.symbol, reason, rivals[i].symbol))
	}
	text := "car " + red.symbol + " is taken as the red one, since " + reason
	switch {
	case len(rivals) > 0:
		return index, []note.Note{{Text: text + ", and not " + rivals[0].symbol, Option: "car " + rivals[0].symbol}}, nil
	case !red.is("A", "a"):
		return index, []note.Note{{Text: text, Option: "car LETTER"}}, nil
	}
	return index, nil, nil
}

package rush

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
)

// A figure is all the cells that hold one symbol. If they make a car, it has an axis, a lane and an offset.
type figure struct {
	symbol             string
	cells              []int
	isCar              bool
	axis, lane, offset int
}

func (f figure) is(symbols ...string) bool { return slices.Contains(symbols, f.symbol) }

func (f figure) liesIn(e exit) bool {
	return f.isCar && f.axis == e.axis() && (e.lane == unknown || f.lane == e.lane)
}

// figures returns those of a drawing in the order of their symbols.
func (d drawing) figures() (figures []figure) {
	for cell, symbol := range d.cells {
		i, seen := slices.BinarySearchFunc(figures, symbol, func(f figure, symbol string) int { return strings.Compare(f.symbol, symbol) })
		if !seen {
			figures = slices.Insert(figures, i, figure{symbol: symbol})
		}
		figures[i].cells = append(figures[i].cells, cell)
	}
	side := d.width
	for i := range figures {
		f := &figures[i]
		first, last, steps := f.cells[0], f.cells[len(f.cells)-1], len(f.cells)-1
		f.axis, f.lane, f.offset = rows, first/side, first%side
		f.isCar = steps > 0 && last-first == steps && last/side == f.lane
		if steps > 0 && last-first == steps*side && !slices.ContainsFunc(f.cells, func(cell int) bool { return cell%side != first%side }) {
			f.axis, f.lane, f.offset, f.isCar = columns, first%side, first/side, true
		}
	}
	return figures
}

// The symbols that always stand for an empty cell.
var spaces = []string{"", ".", "·", "_", "-", "-1"}

// sortOut tells the cars from the walls and spaces. The symbols o, 0 and x can
// be either, and are judged by their shape and their company.
func sortOut(figures []figure, way exit, named string) (cars []figure, walls []int, notes []note.Note, err error) {
	has := func(test func(figure) bool) bool { return slices.ContainsFunc(figures, test) }
	capitals := has(func(f figure) bool { return f.symbol != strings.ToLower(f.symbol) })
	spaced := has(func(f figure) bool { return f.is(spaces...) || f.is("o", "O", "0") && !f.isCar })
	hasA := has(func(f figure) bool { return f.is("A") && f.liesIn(way) })
	blankO := has(func(f figure) bool { return f.is("O") && !f.isCar })
	for _, f := range figures {
		switch {
		case f.isCar && named != "" && f.symbol == named:
			cars = append(cars, f)
		case f.is(spaces...), f.is("o", "O", "0") && (!f.isCar || !spaced), f.is("o") && capitals:
		case f.is("x", "X") && !f.isCar && !spaced && len(f.cells) > 2:
			notes = append(notes, note.Note{Text: f.symbol + " is read as an empty cell, not a wall, since the board has no other"})
		case f.is("#"), f.is("x", "X") && !f.isCar, f.is("x") && (hasA || !f.liesIn(way)), f.is("X") && hasA && blankO:
			walls = append(walls, f.cells...)
		case !isLetterOrDigit(f.symbol) && !f.isCar:
			return nil, nil, nil, fmt.Errorf("%q is not part of a board: use letters or numbers for cars, o or . for a space and x for a wall", []rune(f.symbol)[0])
		case !f.isCar:
			return nil, nil, nil, fmt.Errorf("car %s must be two or more cells in a straight line", f.symbol)
		default:
			cars = append(cars, f)
		}
	}
	return cars, walls, notes, nil
}

func isLetterOrDigit(symbol string) bool {
	return !strings.ContainsFunc(symbol, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// spareLetters has one for each car that a board may have.
const spareLetters = "ABCDEFGHIJKLMNPQRSTUVWYZabcdefghijklmnpqrstuvwyz123456789"

// letterCars gives each car the letter that labels show: its own, as a capital if that is free.
func letterCars(cars []figure) (letters []byte, notes []note.Note) {
	isFree := func(letter byte) bool {
		return !slices.Contains(letters, letter) && !slices.ContainsFunc(cars, func(f figure) bool { return f.symbol == string(rune(letter)) })
	}
	var renamed []string
	for _, f := range cars {
		letter := f.symbol[0]
		switch capital := strings.ToUpper(f.symbol)[0]; {
		case len(f.symbol) == 1 && isLetterOrDigit(f.symbol) && isFree(capital):
			letter = capital
		case len(f.symbol) > 1 || f.is("o", "x") || !isLetterOrDigit(f.symbol):
			letter = spareLetters[slices.IndexFunc([]byte(spareLetters), isFree)]
			renamed = append(renamed, f.symbol+" is "+string(rune(letter)))
		}
		letters = append(letters, letter)
	}
	if renamed != nil {
		notes = []note.Note{{Text: "in the answer, car " + english.Some(renamed, mostSmallCars)}}
	}
	return letters, notes
}

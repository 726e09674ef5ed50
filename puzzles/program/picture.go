package program

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
)

// A drawing is a script's picture, as JSON gives it: a grid of cells, shapes, or shapes with a grid for the terminal.
type drawing struct {
	grid   picture.Grid
	shapes picture.Picture
}

func addPictures(rules *puzzles.Rules[state], draw func(state) drawing) {
	rules.Sketch = func(s state) picture.Sketch { return draw(s).grid.Sketch() }
	rules.Picture = func(s state) picture.Picture {
		d := draw(s)
		if d.shapes.Shapes == nil && d.grid != nil {
			return d.grid.Picture()
		}
		return d.shapes
	}
}

func readDrawing(data []byte) (d drawing, err error) {
	if data == nil {
		return d, nil
	}
	value, err := decode(data)
	rows, isList := value.([]any)
	if text, isText := value.(string); isText {
		for line := range strings.SplitSeq(strings.Trim(text, "\n"), "\n") {
			rows = append(rows, line)
		}
	} else if !isList && value != nil {
		return d, fmt.Errorf("a picture must be a list of rows or of shapes, not %s", excerpt(value))
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		if shape, isShape := rows[i].(map[string]any); isShape {
			err = d.addShape(shape)
		} else {
			err = d.addRow(rows[i])
		}
	}
	return d, err
}

func (d *drawing) addRow(row any) error {
	items, isList := row.([]any)
	if text, isText := row.(string); isText {
		for _, letter := range lettersOf(text) {
			items = append(items, letter)
		}
	} else if !isList {
		return fmt.Errorf("a row must be a string or a list of cells, not %s", excerpt(row))
	}
	cells := make([]picture.Cell, len(items))
	for i, item := range items {
		var err error
		if cells[i], err = readCell(item); err != nil {
			return err
		}
	}
	d.grid = append(d.grid, cells)
	return nil
}

func lettersOf(text string) (letters []string) {
	for each := uniseg.NewGraphemes(text); each.Next(); {
		letters = append(letters, each.Str())
	}
	return letters
}

func readCell(v any) (cell picture.Cell, err error) {
	if pair, isList := v.([]any); isList {
		if len(pair) != 2 {
			return cell, fmt.Errorf("a cell in colour must be [text, colour], not %s", excerpt(v))
		}
		cell.Text = textOf(pair[0])
		cell.Fill, err = readColor(pair[1])
		return cell, err
	}
	switch text := textOf(v); {
	case v == nil, v == false, text == ".":
	case v == true:
		cell.Fill = picture.Piece(1)
	case text == " ":
		cell.Fill = picture.Paper
	case text == "#":
		cell.Fill = picture.Muted
	default:
		cell.Text = text
	}
	return cell, nil
}

var colors = map[string]picture.Color{
	"ink": picture.Ink, "paper": picture.Paper, "grey": picture.Muted, "faint": picture.Faint, "red": picture.Accent,
	"blue": picture.Piece(0), "gold": picture.Piece(1), "green": picture.Piece(2), "pink": picture.Piece(3),
	"sky": picture.Piece(4), "purple": picture.Piece(5), "olive": picture.Piece(6),
}

// readColor takes a colour's name, or a number that picks one of the colours for pieces.
func readColor(v any) (picture.Color, error) {
	name := textOf(v)
	if n, err := strconv.ParseInt(name, 10, 32); err == nil {
		return picture.Piece(int(n)), nil
	}
	if color, ok := colors[name]; ok {
		return color, nil
	}
	return 0, suggest.Unknown("colour", name, slices.Sorted(maps.Keys(colors)))
}

// shapeArguments says how many values each shape takes. All are numbers but the last of a text's.
var shapeArguments = map[string]int{"rect": 4, "disc": 3, "line": 4, "text": 3}

// addShape reads an object such as {"disc": [10, 10, 5], "color": "red"}.
func (d *drawing) addShape(shape map[string]any) (err error) {
	const farthest, rounding, textSize = 2000, 1e-6, 12
	var color picture.Color
	if given, ok := shape["color"]; ok {
		if color, err = readColor(given); err != nil {
			return err
		}
	}
	kinds := slices.DeleteFunc(slices.Collect(maps.Keys(shape)), func(key string) bool { return key == "color" })
	if len(kinds) != 1 || shapeArguments[kinds[0]] == 0 {
		return errors.New(`a shape must have one of the keys "rect", "disc", "line" and "text", and perhaps "color", unlike ` + excerpt(shape))
	}
	kind := kinds[0]
	args, _ := shape[kind].([]any)
	if len(args) != shapeArguments[kind] {
		return fmt.Errorf("%s takes a list of %s", kind, english.Count(shapeArguments[kind], "value"))
	}
	var text string
	if kind == "text" {
		text, args = textOf(args[2]), args[:2]
	}
	n := make([]float64, len(args))
	for i, arg := range args {
		if n[i], err = strconv.ParseFloat(encode(arg), 64); err != nil || n[i] < -rounding || n[i] > farthest {
			return fmt.Errorf("%s: %s is not a number from 0 to %d", kind, excerpt(arg), farthest)
		}
	}
	add := func(s picture.Shape, right, bottom float64) {
		d.shapes.Add(s)
		d.shapes.Width, d.shapes.Height = max(d.shapes.Width, right), max(d.shapes.Height, bottom)
	}
	switch kind {
	case "rect":
		add(picture.Rect{X: n[0], Y: n[1], Width: n[2], Height: n[3], Radius: 1.5, Color: color}, n[0]+n[2], n[1]+n[3])
	case "disc":
		add(picture.Disc{X: n[0], Y: n[1], Radius: n[2], Color: color}, n[0]+n[2], n[1]+n[2])
	case "line":
		add(picture.Line{X1: n[0], Y1: n[1], X2: n[2], Y2: n[3], Width: 1.5, Color: color}, max(n[0], n[2]), max(n[1], n[3]))
	default:
		halfWidth := 0.33 * textSize * float64(uniseg.StringWidth(text))
		add(picture.Text{X: n[0], Y: n[1], Size: textSize, Text: text, Bold: true, Color: color}, n[0]+halfWidth, n[1]+textSize/2)
	}
	return nil
}

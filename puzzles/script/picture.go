package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"go.starlark.net/starlark"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
)

var colors = map[string]picture.Color{
	"ink": picture.Ink, "paper": picture.Paper, "grey": picture.Muted, "faint": picture.Faint, "red": picture.Accent,
	"blue": picture.Piece(0), "gold": picture.Piece(1), "green": picture.Piece(2), "pink": picture.Piece(3),
	"sky": picture.Piece(4), "purple": picture.Piece(5), "olive": picture.Piece(6),
}

// asColor takes a colour's name, or a number that picks one of the colours for pieces.
func asColor(v starlark.Value) (picture.Color, error) {
	if n, err := starlark.AsInt32(v); err == nil {
		return picture.Piece(n), nil
	}
	if color, ok := colors[asText(v)]; ok {
		return color, nil
	}
	return 0, suggest.Unknown("colour", asText(v), slices.Sorted(maps.Keys(colors)))
}

// A drawing is what picture returned: a grid of cells, shapes, or shapes with a grid for the terminal.
type drawing struct {
	grid   picture.Grid
	shapes picture.Picture
}

func (r runner[S]) addPictures(rules *puzzles.Rules[S]) {
	f := r.function("picture")
	f.interpreted = true // shapes are values of the interpreter's
	rules.Sketch = func(s S) picture.Sketch { return ask(r, f, asDrawing, s).grid.Sketch() }
	rules.Picture = func(s S) picture.Picture {
		d := ask(r, f, asDrawing, s)
		if d.shapes.Shapes == nil && d.grid != nil {
			return d.grid.Picture()
		}
		return d.shapes
	}
}

func asDrawing(v starlark.Value) (d drawing, err error) {
	if text, ok := starlark.AsString(v); ok {
		var lines starlark.Tuple
		for line := range strings.SplitSeq(strings.Trim(text, "\n"), "\n") {
			lines = append(lines, starlark.String(line))
		}
		v = lines
	}
	rows, ok := v.(starlark.Sequence)
	if !ok {
		return d, fmt.Errorf("the result must be a list of rows or of shapes, not %s", v.Type())
	}
	for row := range starlark.Elements(rows) {
		if s, isShape := row.(shape); isShape {
			d.shapes.Add(s.Shape)
			d.shapes.Width, d.shapes.Height = max(d.shapes.Width, s.right), max(d.shapes.Height, s.bottom)
			continue
		}
		cells, err := asRow(row)
		if err != nil {
			return d, err
		}
		d.grid = append(d.grid, cells)
	}
	return d, nil
}

func asRow(v starlark.Value) (cells []picture.Cell, err error) {
	if text, ok := starlark.AsString(v); ok {
		for letters := uniseg.NewGraphemes(text); letters.Next(); {
			cells = append(cells, textCell(letters.Str()))
		}
		return cells, nil
	}
	items, ok := v.(starlark.Sequence)
	if !ok {
		return nil, fmt.Errorf("a row must be a string or a list of cells, not %s: for one row, return [row]", v.Type())
	}
	for item := range starlark.Elements(items) {
		cell, err := asCell(item)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

func asCell(v starlark.Value) (cell picture.Cell, err error) {
	switch v := v.(type) {
	case starlark.NoneType:
	case starlark.Bool:
		if v {
			cell.Fill = picture.Piece(1)
		}
	case starlark.Tuple:
		if len(v) != 2 {
			return cell, fmt.Errorf("a cell in colour must be (text, colour), not %v", v)
		}
		cell.Text = asText(v[0])
		cell.Fill, err = asColor(v[1])
	default:
		cell = textCell(asText(v))
	}
	return cell, err
}

func textCell(text string) picture.Cell {
	switch text {
	case ".":
		return picture.Cell{}
	case " ":
		return picture.Cell{Fill: picture.Paper}
	case "#":
		return picture.Cell{Fill: picture.Muted}
	}
	return picture.Cell{Text: text}
}

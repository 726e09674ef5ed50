package explorer

import (
	"encoding/json"
	"math"
	"strconv"

	"example.com/wend/puzzles/picture"
)

// A pictureTable holds lists of pictures. States share most of their shapes, so a picture costs about a byte for each.
type pictureTable struct {
	Sizes   Table[[2]float64] `json:"sizes"`
	Shapes  Table[shape]      `json:"shapes"`
	Cards   []int             `json:"cards"`
	Boards  []int             `json:"boards"`
	Results []int             `json:"results,omitempty"`
}

// add appends a picture to one of the lists, without the first shapes that it has in common with another.
func (a *pictureTable) add(list *[]int, p picture.Picture, other []picture.Shape) {
	common := 0
	for common < min(len(p.Shapes), len(other)) && p.Shapes[common] == other[common] {
		common++
	}
	*list = append(*list, a.Sizes.Index([2]float64{Round(p.Width), Round(p.Height)}), common, len(p.Shapes)-common)
	for _, s := range p.Shapes[common:] {
		*list = append(*list, a.Shapes.Index(shape{s}))
	}
}

type shape struct{ picture.Shape }

func (s shape) MarshalJSON() ([]byte, error) {
	var fields []any
	switch s := s.Shape.(type) {
	case picture.Rect:
		fields = []any{"rect", s.Color, s.X, s.Y, s.Width, s.Height, s.Radius}
	case picture.Disc:
		fields = []any{"disc", s.Color, s.X, s.Y, s.Radius, s.Ring}
	case picture.Line:
		fields = []any{"line", s.Color, s.X1, s.Y1, s.X2, s.Y2, s.Width}
	case picture.Text:
		fields = []any{"text", s.Color, s.X, s.Y, s.Size, s.Text, s.Bold}
	}
	for i, field := range fields {
		if x, ok := field.(float64); ok {
			fields[i] = Round(x)
		}
	}
	return json.Marshal(fields)
}

// Round drops the digits of a length that no eye could tell.
func Round(x float64) float64 { return math.Round(x*100) / 100 }

// A Table lists distinct values, so that each is sent once however often it is used.
type Table[T comparable] struct {
	values []T
	places map[T]int
}

// Index returns a value's place in the table, adding it if need be.
func (t *Table[T]) Index(value T) int {
	at, known := t.places[value]
	if !known {
		if t.places == nil {
			t.places = map[T]int{}
		}
		at, t.places[value], t.values = len(t.values), len(t.values), append(t.values, value)
	}
	return at
}

// Len returns the number of values.
func (t Table[T]) Len() int { return len(t.values) }

// MarshalJSON implements [json.Marshaler].
func (t Table[T]) MarshalJSON() ([]byte, error) { return json.Marshal(append([]T{}, t.values...)) }

// numbers is a list in which what is not finite is sent as null.
type numbers []float64

func (list numbers) MarshalJSON() ([]byte, error) {
	text := []byte{'['}
	for i, x := range list {
		if i > 0 {
			text = append(text, ',')
		}
		if math.IsNaN(x) || math.IsInf(x, 0) {
			text = append(text, "null"...)
		} else {
			text = strconv.AppendFloat(text, x, 'g', -1, 64)
		}
	}
	return append(text, ']'), nil
}

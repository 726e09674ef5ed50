// Package explorer packs a graph into the interactive page. The page itself is
// built from the TypeScript in the repository's web folder.
package explorer

import (
	"cmp"
	"compress/gzip"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"io"
	"math"
	"strings"

	"example.com/wend/puzzles/picture"
)

//go:embed page.html
var page string

// Data is what the page shows. The interface of the same name in web/src/data.ts explains each field.
type Data struct {
	Title      string             `json:"title"`
	Caption    string             `json:"caption"`
	Noun       string             `json:"noun"`
	Stake      string             `json:"stake"`
	Theme      string             `json:"theme"`
	Palettes   map[string]Palette `json:"palettes"`
	Reversible bool               `json:"reversible"`

	Labels    []string  `json:"labels"`
	X         []float64 `json:"x"`
	Y         []float64 `json:"y"`
	Radius    float64   `json:"radius"`
	CardScale float64   `json:"cardScale"`
	Starts    []int     `json:"starts"`
	Goals     []int     `json:"goals"`
	DeadEnds  []int     `json:"deadEnds"`
	Depth     []int     `json:"depth"`
	ToGoal    []int     `json:"toGoal,omitempty"`
	Estimates []int     `json:"estimates,omitempty"`
	Values    []float64 `json:"values,omitempty"`
	Solution  []int     `json:"solution"`

	Degrees []int         `json:"degrees"`
	Hops    []int         `json:"hops"`
	Names   Table[string] `json:"names"`
	NameOf  []int         `json:"nameOf"`
	Costs   []float64     `json:"costs,omitempty"`
	Odds    []float64     `json:"odds,omitempty"`
	Best    []int         `json:"best,omitempty"`

	Pictures []int             `json:"pictures"`
	Sizes    Table[[2]float64] `json:"sizes"`
	Shapes   Table[shape]      `json:"shapes"`
}

// A Palette is a theme's colours, as #rrggbb.
type Palette struct {
	Named  map[string]string `json:"named"`
	Roles  []string          `json:"roles"`
	Ramp   []string          `json:"ramp"`
	Values []string          `json:"values"`
}

// New returns data whose lists are empty, where JSON would otherwise say null.
func New() *Data {
	return &Data{Starts: []int{}, Goals: []int{}, DeadEnds: []int{}, Solution: []int{}, Hops: []int{}, NameOf: []int{}}
}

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

// MarshalJSON implements [json.Marshaler].
func (t Table[T]) MarshalJSON() ([]byte, error) { return json.Marshal(append([]T{}, t.values...)) }

// AddPicture appends the next state's picture. States share most of their
// shapes, so a picture costs about a byte for each.
func (d *Data) AddPicture(p picture.Picture) {
	d.Pictures = append(d.Pictures, len(p.Shapes), d.Sizes.Index([2]float64{Round(p.Width), Round(p.Height)}))
	for _, s := range p.Shapes {
		d.Pictures = append(d.Pictures, d.Shapes.Index(shape{s}))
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

// Write writes the page. Users' text goes into it only escaped or encoded.
func (d *Data) Write(w io.Writer) error {
	head, tail, _ := strings.Cut(page, "@@data@@")
	if _, err := io.WriteString(w, strings.Replace(head, "@@title@@", html.EscapeString(d.Title), 1)); err != nil {
		return err
	}
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	zipper := gzip.NewWriter(encoder)
	err := cmp.Or(json.NewEncoder(zipper).Encode(d), zipper.Close(), encoder.Close())
	_, tailErr := io.WriteString(w, tail)
	return cmp.Or(err, tailErr)
}

package script

import (
	"errors"
	"fmt"

	"github.com/rivo/uniseg"
	"go.starlark.net/starlark"

	"example.com/wend/puzzles/picture"
)

// A shape is part of a picture as a Starlark value, with how far it reaches.
type shape struct {
	picture.Shape
	right, bottom float64
}

func (shape) String() string        { return "<shape>" }
func (shape) Type() string          { return "shape" }
func (shape) Freeze()               {}
func (shape) Truth() starlark.Bool  { return true }
func (shape) Hash() (uint32, error) { return 0, errors.New("unhashable type: shape") }

// shapeBuiltins returns rect, disc, line and text.
func shapeBuiltins() starlark.StringDict {
	builtins := starlark.StringDict{}
	// Each takes so many numbers, then a text if it is text, then perhaps a colour.
	define := func(name string, numbers int, build func(n []float64, text string, color picture.Color) shape) {
		builtins[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			n, text, color, err := unpackShape(name, numbers, args, kwargs)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			return build(n, text, color), nil
		})
	}
	define("rect", 4, func(n []float64, _ string, color picture.Color) shape {
		return shape{picture.Rect{X: n[0], Y: n[1], Width: n[2], Height: n[3], Radius: 1.5, Color: color}, n[0] + n[2], n[1] + n[3]}
	})
	define("disc", 3, func(n []float64, _ string, color picture.Color) shape {
		return shape{picture.Disc{X: n[0], Y: n[1], Radius: n[2], Color: color}, n[0] + n[2], n[1] + n[2]}
	})
	define("line", 4, func(n []float64, _ string, color picture.Color) shape {
		return shape{picture.Line{X1: n[0], Y1: n[1], X2: n[2], Y2: n[3], Width: 1.5, Color: color}, max(n[0], n[2]), max(n[1], n[3])}
	})
	define("text", 2, func(n []float64, text string, color picture.Color) shape {
		const size = 12
		halfWidth := 0.33 * size * float64(uniseg.StringWidth(text))
		return shape{picture.Text{X: n[0], Y: n[1], Size: size, Text: text, Bold: true, Color: color}, n[0] + halfWidth, n[1] + size/2}
	})
	return builtins
}

func unpackShape(name string, numbers int, args starlark.Tuple, kwargs []starlark.Tuple) (n []float64, text string, color picture.Color, err error) {
	const farthest, rounding = 2000, 1e-6
	required := numbers
	if name == "text" {
		required++
	}
	if len(kwargs) == 1 && asText(kwargs[0][0]) == "color" {
		args, kwargs = append(args[:len(args):len(args)], kwargs[0][1]), nil
	}
	if len(args) < required || len(args) > required+1 || len(kwargs) > 0 {
		return nil, "", 0, fmt.Errorf("takes %d arguments, and then a colour if you like", required)
	}
	for _, arg := range args[:numbers] {
		x, ok := starlark.AsFloat(arg)
		if n = append(n, x); !ok || !(-rounding <= x && x <= farthest) {
			return nil, "", 0, fmt.Errorf("%v is not a number from 0 to %d", arg, farthest)
		}
	}
	if len(args) > required {
		color, err = asColor(args[required])
	}
	return n, asText(args[required-1]), color, err
}

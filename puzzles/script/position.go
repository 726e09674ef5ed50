package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

func (r runner[S]) addPosition(rules *puzzles.Rules[S]) {
	position := bind(r, "position", asPoint)
	if position == nil {
		return
	}
	rules.Place = func(s S) (x, y float64) {
		point := position(s)
		return point[0], point[1]
	}
}

func asPoint(v starlark.Value) ([2]float64, error) {
	if first, second, ok := asPair(v); ok {
		x, errX := asNumber(first)
		y, errY := asNumber(second)
		if errX == nil && errY == nil {
			return [2]float64{x, y}, nil
		}
	}
	return [2]float64{}, fmt.Errorf("the result must be a pair of finite numbers (x, y), not %s", english.Shorten(v.String()))
}

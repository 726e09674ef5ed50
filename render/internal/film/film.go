// Package film plays drawings in a loop, as a GIF or an SVG. It records
// each, and writes only how it differs from the last.
package film

import (
	"slices"
	"sort"
	"time"

	"example.com/wend/render/internal/canvas"
)

// A Shot is what is shown for a time.
type Shot struct {
	Time time.Duration
	// Scenery is drawn first. If it is nil, the last shot's stays.
	Scenery func(canvas.Canvas)
	// Action is drawn over it, a part of the way through the shot. It may move
	// and stretch its shapes, but must always draw the same ones.
	Action func(c canvas.Canvas, part float64)
}

// at records the action, with a gentle start and stop.
func (s Shot) at(part float64) []mark {
	return record(func(c canvas.Canvas) { s.Action(c, part*part*(3-2*part)) })
}

func (s Shot) moves() bool { return !slices.EqualFunc(s.at(0), s.at(1), mark.equal) }

// kept returns, for each mark of a drawing, its place in the last drawing, or -1 if it is new.
// The places rise, so that what is kept is still drawn in the right order.
func kept(last, marks []mark) []int {
	places := make(map[uint64][]int, len(last))
	for i, m := range last {
		places[m.id] = append(places[m.id], i)
	}
	// This finds a longest rising sequence, by patience sorting.
	found, before := make([]int, len(marks)), make([]int, len(marks))
	ends := []int{-1} // the last mark of the best sequence of each length
	for i, m := range marks {
		if len(places[m.id]) == 0 {
			continue
		}
		found[i], places[m.id] = places[m.id][0], places[m.id][1:]
		length := 1 + sort.Search(len(ends)-1, func(k int) bool { return found[ends[k+1]] > found[i] })
		if length == len(ends) {
			ends = append(ends, 0)
		}
		before[i], ends[length] = ends[length-1], i
	}
	result := slices.Repeat([]int{-1}, len(marks))
	for i := ends[len(ends)-1]; i >= 0; i = before[i] {
		result[i] = found[i]
	}
	return result
}

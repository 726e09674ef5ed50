package motion

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
)

// trackOf returns the corners of a box's way to an offset. It is lifted off a
// post that it is threaded on, and goes round a corner if only that way is clear.
func trackOf(box r2.Box, offset r2.Vec, fixtures []picture.Shape) []r2.Vec {
	var obstacles []r2.Box
	for _, shape := range fixtures {
		other := boxOf(shape)
		if isPost(other, box) && !isFloor(shape) && !isNear(offset.X, 0) {
			lift := other.Min.Y - box.Max.Y - box.Size().Y/4
			return []r2.Vec{{}, {Y: lift}, {X: offset.X, Y: lift}, offset}
		}
		_, isLine := shape.(picture.Line)
		if !isLine && !isFloor(shape) && !overlap(other, box) && !overlap(other, box.Add(offset)) {
			obstacles = append(obstacles, other)
		}
	}
	tracks := [][]r2.Vec{{{}, offset}, {{}, {X: offset.X}, offset}, {{}, {Y: offset.Y}, offset}}
	return tracks[max(0, slices.IndexFunc(tracks, func(track []r2.Vec) bool { return isClear(box, track, obstacles) }))]
}

// isPost reports whether one box is a thin upright that passes through another.
func isPost(post, box r2.Box) bool {
	size := post.Size()
	return size.Y > 3*size.X && size.X > 0 && box.Min.X < post.Min.X && post.Max.X < box.Max.X && post.Min.Y < box.Min.Y+slack && post.Max.Y > box.Max.Y-slack
}

func isClear(box r2.Box, track []r2.Vec, obstacles []r2.Box) bool {
	const looks = 16
	for look := range looks {
		there := box.Add(along(track, float64(look)/looks))
		if slices.ContainsFunc(obstacles, func(other r2.Box) bool { return overlap(there, other) }) {
			return false
		}
	}
	return true
}

// along returns the point a part of the way along a track, by length.
func along(track []r2.Vec, part float64) r2.Vec {
	left := 0.0
	for i := range track[1:] {
		left += part * r2.Norm(r2.Sub(track[i+1], track[i]))
	}
	for i := range track[1:] {
		leg := r2.Sub(track[i+1], track[i])
		if length := r2.Norm(leg); left < length {
			return r2.Add(track[i], r2.Scale(left/length, leg))
		}
		left -= r2.Norm(leg)
	}
	return track[len(track)-1]
}

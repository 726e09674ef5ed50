package tiles

import "example.com/wend/puzzles/note"

// otherGoal returns a note if a board cannot reach the default goal, but can
// reach another that published boards are often meant for.
func (f *frame) otherGoal(b board) []note.Note {
	if !f.assumed || f.obstacle(b) == "" {
		return nil
	}
	other := *f
	for _, goal := range []struct {
		name string
		board
	}{{"the blank first", f.blankFirst()}, {"the tiles in a spiral", f.spiral()}} {
		if other.goal = goal.board; other.obstacle(b) == "" {
			return []note.Note{{
				Text:   "the goal is taken to have the blank last, which parity rules out; the board can reach the one with " + goal.name,
				Option: "to " + f.label(goal.board), AboutGoal: true,
			}}
		}
	}
	return nil
}

func (f *frame) blankFirst() board {
	b := make(board, len(f.goal))
	for cell := range b {
		b[cell] = byte(cell)
	}
	return b
}

// spiral returns the tiles in order clockwise from the top left, with the blank innermost.
func (f *frame) spiral() board {
	b := make(board, len(f.goal))
	x, y, dx, dy := 0, 0, 1, 0
	for tile := 1; tile < len(b); tile++ {
		b[y*f.width+x] = byte(tile)
		if nx, ny := x+dx, y+dy; nx < 0 || nx >= f.width || ny < 0 || ny >= f.height || b[ny*f.width+nx] != 0 {
			dx, dy = -dy, dx
		}
		x, y = x+dx, y+dy
	}
	return b
}

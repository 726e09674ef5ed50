package puzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (t typed[S]) handout(path stategraph.Path[S]) picture.Handout {
	exhibit := func(s S) picture.Exhibit { return picture.Exhibit{Picture: t.state(s).Picture(), Text: t.Text(s)} }
	h := picture.Handout{
		Start: t.Label(path.States[0]), Question: exhibit(path.States[0]),
		Title: heading(t.Title), Task: "Reach the goal in as few moves as you can. Par is the fewest that will do it.",
		Par: "Par " + english.Number(len(path.Moves)),
	}
	if t.space.Cost != nil {
		h.Task = "Reach the goal at as small a cost as you can. Par gives the moves and the cost of the cheapest way."
		h.Par += fmt.Sprintf(", cost %.12g", path.Cost)
	}
	const mostNamed = 6
	if goals := t.space.Goals; len(goals) == 1 {
		h.Goal = exhibit(goals[0])
	} else if len(goals) <= mostNamed {
		h.Goal.Text = english.Or(each.Of(goals, t.Text))
	}
	for i := range path.Moves {
		move := t.move(path.Move(i))
		step := cmp.Or(move.Name, move.To.Text())
		if t.Imported && move.Name != "" { // an edge's name seldom says where it leads
			step += " → " + move.To.Text()
		}
		h.Steps = append(h.Steps, english.OneLine(step))
	}
	if t.Handout != nil {
		t.Handout(path, &h)
	}
	return h
}

var fileName = lazy.Regexp(`^(?:.*[/\\])?([^ /\\.]+)(?:\.\pL+)+$`)

// heading turns a title that is only a file's name, such as "puzzles/water_jugs.star", into "Water jugs".
func heading(title string) string {
	if m := fileName().FindStringSubmatch(title); m != nil {
		return english.Sentence(strings.ReplaceAll(m[1], "_", " "))
	}
	return title
}

// aimlessHandout takes from the rules' handout only what does not rest on their goals.
func (t typed[S]) aimlessHandout(path stategraph.Path[S], h *picture.Handout) {
	own := t.handout(path)
	h.Key, h.Start, h.Question, h.Steps, h.Notation = own.Key, own.Start, own.Question, own.Steps, own.Notation
	h.Options = slices.DeleteFunc(own.Options, func(option string) bool { return strings.HasPrefix(option, "to ") })
}

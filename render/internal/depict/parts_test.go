package depict

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// lifts has two lifts that each rise to the top floor, in a building that stays open.
func lifts(top int) puzzles.Rules[[2]int] {
	return puzzles.Rules[[2]int]{
		Space: stategraph.Space[[2]int]{Starts: [][2]int{{}}, Goals: [][2]int{{top, top}}, Kind: stategraph.Directed},
		Moves: func(s [2]int, add func(string, [2]int)) {
			if s[0] < top {
				add("east", [2]int{s[0] + 1, s[1]})
			}
			if s[1] < top {
				add("west", [2]int{s[0], s[1] + 1})
			}
		},
		Notation: puzzles.Notation[[2]int]{Parts: func(s [2]int) []picture.Part {
			return []picture.Part{{Name: "floors", Cells: strings.Fields(fmt.Sprint(s[0], s[1]))}, {Name: "door", Cells: []string{"open"}}}
		}},
	}
}

// written lists a picture's texts, with stars round those that are marked.
func written(p picture.Picture) string {
	var texts []string
	for _, shape := range p.Shapes {
		if text, ok := shape.(picture.Text); ok && text.Color == picture.Paper {
			texts = append(texts, "*"+text.Text+"*")
		} else if ok {
			texts = append(texts, text.Text)
		}
	}
	return strings.Join(texts, " ")
}

func TestCardsMarkOnlyAMoveThatIsPlain(t *testing.T) {
	d := diagramOf(t, puzzles.New(lifts(1)), puzzles.View{Kind: puzzles.WholeView})
	for node, want := range []string{"floors 0 0 door open", "floors *1* 0 door open", "floors 0 1 door open", "floors 1 *1* door open"} {
		if got := written(d.Arrival(node)); got != want {
			t.Errorf("node %d: got %s, want %s", node, got, want)
		}
	}
	if d.Text(1) != "floors: 1 0\ndoor: open" || d.Label(1) != "[1 0]" || written(d.Picture(1)) != "floors 1 0 door open" {
		t.Errorf("got %q, %q and %q", d.Text(1), d.Label(1), written(d.Picture(1)))
	}
	if key := d.Legend[len(d.Legend)-1]; key.Mark != diagram.PictureMark || key.Text != "what a move on the route changed" {
		t.Errorf("got the key %v", key)
	}
	aimless := lifts(1)
	aimless.Space.Goals = nil
	tree := diagramOf(t, puzzles.New(aimless), puzzles.View{Kind: puzzles.NearView})
	if got := written(tree.Arrival(2)); got != "floors 0 *1* door open" {
		t.Errorf("in a tree, got %s", got)
	}
}

func TestCardsAreAligned(t *testing.T) {
	d := diagramOf(t, puzzles.New(lifts(10)), puzzles.View{Kind: puzzles.WholeView})
	if first, last := d.Picture(0), d.Arrival(120); first.Width != last.Width || first.Height != last.Height {
		t.Errorf("%s is %g wide, and %s is %g", written(first), first.Width, written(last), last.Width)
	}
}

func TestManyPartsAreShownByWhatDiffers(t *testing.T) {
	rules := lifts(1)
	rules.Parts = func(s [2]int) (parts []picture.Part) {
		for i, floor := range append(s[:], make([]int, mostRows)...) {
			parts = append(parts, picture.Part{Name: fmt.Sprint("v", i), Cells: []string{fmt.Sprint(floor)}})
		}
		return parts
	}
	d := diagramOf(t, puzzles.New(rules), puzzles.View{Kind: puzzles.WholeView})
	if got := []string{d.Text(0), d.Text(1), d.Text(2), d.Text(3)}; !slices.Equal(got, []string{"v0: 0", "v0: 1", "v1: 1", "v0: 1\nv1: 1"}) {
		t.Errorf("got %q", got)
	}
}

func TestChangedCells(t *testing.T) {
	for _, c := range []struct {
		before, after, want string
		isSet               bool
	}{
		{"a b", "b a", "*b* *a*", false}, {"b c", "a b", "*a* b", true}, {"1 5", "1 2 5", "1 *2* 5", false},
		{"1 1", "1 1 1", "1 1 *1*", false}, {"1 2 5", "5", "5 *–*", false}, {"1", "", "*–*", false}, {"", "", "–", true},
	} {
		of := func(cells string) record {
			return newRecord([]picture.Part{{Cells: strings.Fields(cells), IsSet: c.isSet}})
		}
		before, after := of(c.before), of(c.after)
		if got := written(newCardLayout([]record{before, after}).draw(after, before)); got != c.want {
			t.Errorf("from %q to %q: got %s, want %s", c.before, c.after, got, c.want)
		}
	}
}

func TestTextsTellRecordsApart(t *testing.T) {
	for want, rows := range map[string][][]string{
		"a b": {{"a", "b"}}, "“a b”": {{"a b"}}, "a | b": {{"a"}, {"b"}}, "a “|” b": {{"a", "|", "b"}}, "–": {nil}, "“–”": {{"–"}},
	} {
		var parts []picture.Part
		for _, cells := range rows {
			parts = append(parts, picture.Part{Cells: cells})
		}
		if got := newRecord(parts).text(); got != want {
			t.Errorf("%q: got %s, want %s", rows, got, want)
		}
	}
}

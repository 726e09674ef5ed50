package puzzles_test

import (
	"fmt"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func TestGroupsByAPartOrAVariable(t *testing.T) {
	labelled := puzzles.Rules[int]{
		Space: stategraph.Space[int]{Starts: []int{0}, Next: func(dst []int, n int) []int { return append(dst, (n+1)%6) }},
		Label: func(n int) string { return fmt.Sprintf("third=%d door=open n=%d", n%3, n) },
	}
	inParts := labelled
	inParts.Label, inParts.Parts = nil, func(n int) []picture.Part {
		return []picture.Part{{Name: "third", Cells: []string{fmt.Sprint(n % 3)}}, {Name: "door", Cells: []string{"open"}}, {Name: "n"}}
	}
	for by, want := range map[string]string{
		"third": "0:2 1:2 2:2 ",
		"door":  `all 6 states are in one group, "open"; the parts to group by are third, door, n. open:6 `,
	} {
		for _, rules := range []puzzles.Rules[int]{labelled, inParts} {
			var got string
			ctx := note.Listen(t.Context(), func(n note.Note) { got += n.Text + ". " })
			g, err := puzzles.New(rules).Show(ctx, puzzles.View{Kind: puzzles.GroupsView, Group: by}, stategraph.Limits{})
			if err != nil {
				t.Fatal(err)
			}
			for _, block := range g.Partition.Blocks {
				got += fmt.Sprintf("%s:%d ", block.Name, block.States)
			}
			if got != want {
				t.Errorf("by %s: got %s, want %s", by, got, want)
			}
		}
	}
}

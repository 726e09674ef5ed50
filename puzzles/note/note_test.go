package note_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"example.com/wend/puzzles/note"
)

func Example() {
	ctx := note.Listen(context.Background(), func(n note.Note) { fmt.Println("note:", n.Text) })
	note.Tellf(ctx, "%d rows were left out", 2)
	// Output: note: 2 rows were left out
}

func TestAHintSurvivesWrappingAndStaysOutOfTheText(t *testing.T) {
	err := fmt.Errorf("roads.csv: %w", note.Hint(note.Either("input matrix", "columns"), io.EOF))
	n := note.Of(err)
	if n.Text != "roads.csv: EOF" || !slices.Equal(n.Options(), []string{"input matrix", "columns"}) || !errors.Is(err, io.EOF) {
		t.Errorf("got %+v", n)
	}
	if options := note.Of(io.EOF).Options(); options != nil {
		t.Errorf("a plain error has the options %q", options)
	}
}

func TestAListenerCanBeSparedRepeatsOrEverything(t *testing.T) {
	var heard []string
	ctx := note.Listen(t.Context(), func(n note.Note) { heard = append(heard, n.Text) })
	note.Tell(note.Once(ctx), note.Note{Text: "a"}, note.Note{Text: "b"}, note.Note{Text: "a"})
	note.Tellf(note.Listen(ctx, nil), "c")
	note.Tellf(t.Context(), "d")
	if !slices.Equal(heard, []string{"a", "b"}) {
		t.Errorf("heard %q", heard)
	}
}

package render

import (
	"math"
	"math/bits"
	"strconv"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
)

func TestBarsStandAsHighAsTheAxisSays(t *testing.T) {
	d := readDrawn(t, show(t, must(hanoi.New(hanoi.Options{Disks: 5})), puzzles.LayersView, Options{}))
	heightOf := map[int]float64{}
	for _, text := range d.Texts {
		if count, err := strconv.Atoi(text.Text); err == nil && text.Anchor == "end" {
			heightOf[count] = text.Y
		}
	}
	unit, bars := (heightOf[0]-heightOf[30])/30, d.Rects[1:] // after the background
	if len(bars) != 32 {
		t.Fatalf("%d bars, want 32", len(bars))
	}
	for moves, bar := range bars {
		// The layers of Hanoi are Gould's sequence.
		if want := 1 << bits.OnesCount(uint(moves)); math.Abs(bar.Height/unit-float64(want)) > 0.01 {
			t.Errorf("the bar for %d moves reads as %.2f, want %d", moves, bar.Height/unit, want)
		}
	}
}

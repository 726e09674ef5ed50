package render

import (
	"io"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/stategraph"
)

func BenchmarkAnimation(b *testing.B) {
	p := must(hanoi.New(hanoi.Options{Disks: 4}))
	for _, view := range []puzzles.ViewKind{puzzles.SolutionView, puzzles.WholeView} {
		s := must(New(must(p.Show(b.Context(), puzzles.View{Kind: view}, stategraph.Limits{})), Options{Animate: true}))
		for _, format := range []Format{GIF, SVG, PDF} {
			b.Run(string(view)+"/"+string(format), func(b *testing.B) {
				for b.Loop() {
					if err := s.Write(b.Context(), io.Discard, format); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

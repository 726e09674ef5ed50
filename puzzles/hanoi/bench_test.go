package hanoi

import (
	"testing"

	"example.com/wend/stategraph"
)

// From a start with no empty peg there is no symmetry to fold, so every state is visited.
func BenchmarkCensusFromAMixedStart(b *testing.B) {
	p, err := New(Options{Pegs: 4, From: "ABCDABCDABCDA"})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := p.Census(b.Context(), stategraph.Limits{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N<<26), "ns/state")
}

func BenchmarkCensusOnDisk(b *testing.B) {
	for name, from := range map[string]string{"tower": "AAAAAAAAAAAAA", "mixed": "ABCDABCDABCD"} {
		b.Run(name, func(b *testing.B) {
			p, err := New(Options{Pegs: 4, From: from})
			if err != nil {
				b.Fatal(err)
			}
			spill, _ := p.Spill()
			for b.Loop() {
				if _, err := spill.Census(b.Context(), b.TempDir(), "", stategraph.Limits{Bytes: 40 << 20}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

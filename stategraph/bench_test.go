package stategraph_test

import (
	"testing"

	"example.com/wend/stategraph"
)

const disks = 10

// towers is four-peg Hanoi as a user might write it, with no rank and no promise
// about its moves. A state gives each disk's peg, and pack and unpack change its type.
func towers[S comparable](pack func([disks]byte) S, unpack func(S) [disks]byte) stategraph.Space[S] {
	goal := pack([disks]byte{3, 3, 3, 3, 3, 3, 3, 3, 3, 3})
	return stategraph.Space[S]{
		Starts: []S{pack([disks]byte{})},
		Goal:   func(s S) bool { return s == goal },
		Next: func(dst []S, s S) []S {
			pegs, top := unpack(s), [4]int{disks, disks, disks, disks}
			for disk := disks - 1; disk >= 0; disk-- {
				top[pegs[disk]] = disk
			}
			for _, disk := range top {
				for to, under := range top {
					if disk < under {
						moved := pegs
						moved[disk] = byte(to)
						dst = append(dst, pack(moved))
					}
				}
			}
			return dst
		},
	}
}

func BenchmarkOwnStates(b *testing.B) {
	type pegs = [disks]byte
	type padded struct {
		pegs  pegs
		count int32
	}
	same := func(p pegs) pegs { return p }
	benchmarkSearches(b, "array", towers(same, same))
	benchmarkSearches(b, "struct", towers(func(p pegs) padded { return padded{p, disks} }, func(s padded) pegs { return s.pegs }))
	benchmarkSearches(b, "string", towers(func(p pegs) string { return string(p[:]) }, func(s string) pegs { return pegs([]byte(s)) }))
}

func benchmarkSearches[S comparable](b *testing.B, name string, sp stategraph.Space[S]) {
	run := func(search string, run func() error) {
		b.Run(name+"/"+search, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N<<(2*disks)), "ns/state")
		})
	}
	run("Census", func() error { _, err := stategraph.Census(b.Context(), sp, unlimited); return err })
	run("Explore", func() error { _, _, err := stategraph.Explore(b.Context(), sp, unlimited); return err })
	run("Solve", func() error { _, err := stategraph.Solve(b.Context(), sp, unlimited); return err })
}

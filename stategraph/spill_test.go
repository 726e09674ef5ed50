package stategraph_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"example.com/wend/stategraph"
)

func spilled[S comparable](t *testing.T, sp stategraph.Space[S], folder string, limits stategraph.Limits) ([]int64, error) {
	t.Helper()
	spill, err := stategraph.NewSpill(sp)
	if err != nil {
		t.Fatal(err)
	}
	return spill.Census(t.Context(), folder, "test", limits)
}

func TestASpillKeepsToTheSameLimitsAsACensus(t *testing.T) {
	const dimensions = 14
	unknown := cube(dimensions)
	unknown.Kind = stategraph.Unknown
	for _, sp := range []stategraph.Space[int]{cube(dimensions), unknown, ranked(cube(dimensions), 1<<dimensions)} {
		folder := t.TempDir()
		for _, limits := range []stategraph.Limits{{Layers: 1}, {Layers: 6}, {States: 100}, {Layers: 3}, {Layers: 99}, {States: 5000}} {
			want, wantErr := stategraph.Census(t.Context(), sp, limits)
			limits.Bytes = 100_000
			got, err := spilled(t, sp, folder, limits)
			if !slices.Equal(got, want) || errors.Is(err, stategraph.ErrLimit) != (wantErr != nil) {
				t.Errorf("%+v: got %v, %v; want %v, %v", limits, got, err, want, wantErr)
			}
			if limits.Layers > 0 && (len(want) != min(limits.Layers, dimensions+1) || wantErr != nil) {
				t.Errorf("%+v: a census gave %v, %v", limits, want, wantErr)
			}
		}
	}
}

// A state that is not plain data, as an interface is not, needs an encoding.
func ExampleEncoded() {
	doubling := stategraph.Space[any]{
		Starts: []any{1},
		Next:   func(dst []any, n any) []any { return append(dst, n.(int)+1, n.(int)*2) },
	}
	spill, err := stategraph.NewSpill(stategraph.Encoded(doubling,
		func(n any) string { return strconv.Itoa(n.(int)) },
		func(code string) any { n, _ := strconv.Atoi(code); return n }))
	if err != nil {
		panic(err)
	}
	folder, _ := os.MkdirTemp("", "census")
	defer os.RemoveAll(folder)
	fmt.Println(spill.Census(context.Background(), folder, "doubling", stategraph.Limits{Layers: 8}))
	// Output: [1 1 2 3 5 8 13 21] <nil>
}

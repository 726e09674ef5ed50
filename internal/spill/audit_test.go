package spill

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// audited returns a reversible space with some moves added, which may be one-way.
func audited(sp Space[int], extra map[int]int) Space[int] {
	next := sp.Next
	sp.Audit, sp.Next = true, func(dst []int, s int) []int {
		if to, ok := extra[s]; ok {
			dst = append(dst, to)
		}
		return next(dst, s)
	}
	return sp
}

// corridor is deep enough for the checks on the way, and has some moves twice in one direction.
func corridor(cells int) Space[int] {
	sp := randomSpace(0, 2, LastLayer)
	sp.Next = func(dst []int, s int) []int {
		for _, to := range []int{s - 2, s, s + 2, s + 2, s ^ 1} {
			if to >= 0 && to < cells {
				dst = append(dst, to)
			}
		}
		return dst
	}
	return sp
}

// depths is the independent method's distance to each state.
func depths(sp Space[int]) map[int]int {
	depth := map[int]int{0: 0, 1: 0}
	for queue := []int{0, 1}; len(queue) > 0; queue = queue[1:] {
		for _, to := range sp.Next(nil, queue[0]) {
			if _, seen := depth[to]; !seen {
				depth[to], queue = depth[queue[0]]+1, append(queue, to)
			}
		}
	}
	return depth
}

// elsewhere returns a runner whose tasks and results travel as JSON, as they do on Beam.
func elsewhere(steps *Steps, store Store) Runner {
	return func(ctx context.Context, tasks []Task) ([]Result, error) {
		var results []Result
		for _, task := range sent(tasks) {
			result, err := steps.Do(ctx, store, task)
			if err != nil {
				return nil, err
			}
			results = append(results, result)
		}
		return sent(results), nil
	}
}

func sent[T any](value T) (received T) {
	data, _ := json.Marshal(value)
	_ = json.Unmarshal(data, &received)
	return received
}

func TestAnAuditedCensusIsRightOrRefused(t *testing.T) {
	refused := 0
	for seed := range uint64(80 - 60*bit(testing.Short())) {
		random := rand.New(rand.NewPCG(seed, 3))
		n := 40 << random.IntN(4)
		sp := []Space[int]{randomSpace(seed, n, LastLayer), corridor(n)}[random.IntN(2)]
		from, to := random.IntN(n), random.IntN(n)
		sp = audited(sp, []map[int]int{nil, {from: to}, {from: to}, {from: to, to: from}}[random.IntN(4)])
		depth, isReached := depths(sp)[from]
		isFalse := isReached && slices.Contains(sp.Next(nil, from), to) && !slices.Contains(sp.Next(nil, to), from)
		want, store := plainCensus(sp), newMemory()
		steps := []*Steps{asWords(sp), asTexts(sp)}[random.IntN(2)]
		// Each run goes on from the last, whether or not that was refused.
		for _, layers := range []int{1 + random.IntN(len(want)), 1 + random.IntN(len(want)+3), 1 << 30, 1 << 30} {
			o := stopAfter(tiny(store), layers)
			o.Grain, o.Memory = 1<<(3*random.IntN(3)), 1<<10<<(5*random.IntN(3))
			if seed%4 == 0 {
				o.Runner = elsewhere(steps, store)
			}
			got, err := steps.Census(t.Context(), o)
			oneWay, isRefused := errors.AsType[*OneWayError](err)
			refused += bit(isRefused)
			switch {
			case len(got) > len(want) || !slices.Equal(got, want[:len(got)]):
				t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
			case isRefused && (!isFalse || oneWay.Depth < depth):
				t.Fatalf("seed %d: %v, though the move from %d to %d is at depth %d", seed, err, from, to, depth)
			case !isRefused && (err != nil || len(got) < min(layers, len(want)) || isFalse && depth < layers-1):
				t.Fatalf("seed %d: %d layers gave %v, %v", seed, layers, got, err)
			}
		}
	}
	if refused == 0 {
		t.Error("no census was refused")
	}
}

func TestAnAuditEndsAWalkThatWouldNot(t *testing.T) {
	ring := corridor(0)
	ring.Audit, ring.Next = true, func(dst []int, s int) []int { return append(dst, (s+2)%100) }
	o := stopAfter(tiny(newMemory()), 1000)
	o.Memory = 1 << 9 // too little for a run in memory, which would remember the start
	_, err := asWords(ring).Census(t.Context(), o)
	if oneWay, ok := errors.AsType[*OneWayError](err); !ok || oneWay.Depth > 50 {
		t.Errorf("got %v", err)
	}
}

func TestAFolderWithNoSumsIsAuditedFromWhereItResumes(t *testing.T) {
	for _, chute := range []map[int]int{nil, {90: 40}} {
		sp, store := audited(corridor(100), chute), newMemory()
		trusted := sp
		trusted.Audit = false
		if _, err := asTexts(trusted).Census(t.Context(), stopAfter(tiny(store), 10)); err != nil {
			t.Fatal(err)
		}
		// Once it has begun, an audit goes on whoever resumes the folder.
		for _, sp := range []Space[int]{sp, trusted} {
			got, err := asTexts(sp).Census(t.Context(), tiny(store))
			_, isRefused := errors.AsType[*OneWayError](err)
			if isRefused != (chute != nil) || !isRefused && !slices.Equal(got, plainCensus(sp)) {
				t.Errorf("with %v: got %v, %v", chute, got, err)
			}
		}
	}
}

// A change here would make the audits in users' folders fail.
func TestHashesAreThoseOnDisk(t *testing.T) {
	if got := moveHash(words{}.hash(1), texts{}.hash("more than one word")); got != 0xd2002930cfc89d83 {
		t.Errorf("got %#x", got)
	}
}

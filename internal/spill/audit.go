package spill

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/wend/internal/each"
)

// A OneWayError says that a space's [LastLayer] is false: a move from some state
// within Depth moves of the start cannot be undone.
type OneWayError struct{ Depth int }

func (e *OneWayError) Error() string {
	return fmt.Sprintf("the rules say that moves are reversible, but one made by depth %d cannot be undone", e.Depth)
}

// An audit tests that every move can be undone. Each distinct move has a [moveHash], which the
// move back cancels. So when a census ends, the sum over all moves must be zero. Before then, the
// sum must be cancelled by the frontier's moves back into the layer before it.
//
// The sum costs little. The moves back must be sorted to be told from the rest, so they
// are found only when the census stops early, and whenever its depth has doubled.
type audit struct {
	// Sum is over the moves from every layer but the frontier.
	Sum uint64 `json:"sum"`
	// Checked is the number of layers whose widths are known to be right.
	Checked int `json:"checked"`
}

// moveHash takes the hashes of a move's two ends. To exchange them negates it.
func moveHash(from, to uint64) uint64 { return from*mix(to) - to*mix(from) }

// mix is SplitMix64's step. Manifests hold sums of it, so it must not change.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// summing returns the space's Next, which also adds each distinct move's hash to a sum.
func (e *keyed[K]) summing(sum *uint64) func([]K, K) []K {
	var ends []uint64
	return func(dst []K, k K) []K {
		before, from := len(dst), e.kind.hash(k)
		dst = e.space.Next(dst, k)
		ends = each.Append(ends[:0], dst[before:], e.kind.hash)
		slices.Sort(ends)
		for _, to := range slices.Compact(ends) {
			*sum += moveHash(from, to)
		}
		return dst
	}
}

// checked returns the widths that may be reported.
func (m manifest) checked() []int64 {
	if m.Audit == nil {
		return m.Layers
	}
	return m.Layers[:m.Audit.Checked]
}

// isCheckDue reports whether a census of so many layers must be checked before it goes on.
// One from an earlier release has no audit yet.
func (c *census) isCheckDue(layers int) bool {
	const firstCheck = 32 // most censuses end sooner, and need no check but the last
	if c.Audit == nil {
		return c.wantsAudit()
	}
	return layers >= max(firstCheck, 2*c.Audit.Checked)
}

// check tests the layers so far. If there is no audit it trusts them, and begins one.
func (c *census) check(ctx context.Context) error {
	buckets := c.divide(c.Frontier)
	runs, _, err := c.expand(ctx, buckets, Task{Moves: true})
	if err != nil {
		return err
	}
	tasks := make([]Task, len(buckets))
	for i, b := range buckets {
		tasks[i] = Task{Moves: true, Sum: true, From: runs[i], Bucket: b, Known: allIn(c.Earlier, b)}
	}
	results, err := c.doAll(ctx, tasks)
	if err != nil {
		return err
	}
	var back uint64
	for _, r := range results {
		back += r.Sum
	}
	if c.Audit != nil && c.Audit.Sum+back != 0 {
		return &OneWayError{Depth: len(c.Layers) - 1}
	}
	m := c.manifest
	m.Audit = &audit{Sum: -back, Checked: len(m.Layers)}
	return c.record(ctx, m)
}

// A move is stored as a text key: the [sortable] state that it leads to, then the hash of the one that it leaves.
const hashBytes = 8

// sortable appends a key's bytes so that they keep their order whatever follows them.
func sortable(dst, key []byte) []byte {
	for _, b := range key {
		dst = append(dst, b)
		if b == 0 {
			dst = append(dst, 1)
		}
	}
	return append(dst, 0, 0)
}

// doMoves carries out a task whose runs hold moves.
func (e *keyed[K]) doMoves(ctx context.Context, store Store, t Task) (r Result, err error) {
	states := e.newJob(ctx, store, t.Name)
	moves := (&keyed[string]{kind: texts{}}).newJob(ctx, store, t.Name)
	switch {
	case t.Buckets != nil:
		e.buffers.drain()
		t.Buckets = each.Of(t.Buckets, func(b Bucket) Bucket {
			if b.To != nil {
				b.To = sortable(nil, b.To)
			}
			return b
		})
		r.Runs = expand(moves, states.readAll(t.From, Bucket{}), e.listing(), t)
	case t.Sum:
		r.Sum = e.sumInto(moves.readAll(t.From, Bucket{}), states.readAll(t.Known, t.Bucket))
	default:
		r = moves.merge(moves.readAll(t.From, Bucket{}), t)
	}
	states.fail(moves.close())
	return r, states.close()
}

// listing returns a function that appends a state's moves.
func (e *keyed[K]) listing() func([]string, K) []string {
	var successors []K
	var move []byte
	return func(dst []string, k K) []string {
		from := e.kind.hash(k)
		successors = e.space.Next(successors[:0], k)
		for _, to := range successors {
			move = binary.BigEndian.AppendUint64(sortable(move[:0], e.kind.bytes(to)), from)
			dst = append(dst, string(move))
		}
		return dst
	}
}

// sumInto adds up the hashes of the moves that lead into some states.
func (e *keyed[K]) sumInto(moves stream[string], states stream[K]) (sum uint64) {
	var wanted []byte
	rest := moves()
	for block := states(); len(block) > 0; block = states() {
		for _, k := range block {
			wanted = sortable(wanted[:0], e.kind.bytes(k))
			for len(rest) > 0 {
				split := len(rest[0]) - hashBytes
				to, from := rest[0][:split], rest[0][split:]
				if to > string(wanted) {
					break
				}
				if to == string(wanted) {
					sum += moveHash(binary.BigEndian.Uint64([]byte(from)), e.kind.hash(k))
				}
				if rest = rest[1:]; len(rest) == 0 {
					rest = moves()
				}
			}
		}
	}
	return sum
}

package flags

import (
	"math/rand/v2"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/option"
)

// A Seed is the source of whatever is random in a call.
type Seed struct {
	Value  uint64
	Known  bool
	untold bool
}

// Seed declares --seed.
func (f *Set) Seed(usage string) *Seed {
	s := &Seed{}
	f.Custom("seed", usage, func(text string) (err error) {
		s.Value, err = option.ParseSeed(text)
		s.Known = true
		return err
	})
	return s
}

// Choose picks a seed if none was given, and leaves it to [Seed.Get] to say so.
func (s *Seed) Choose() {
	if !s.Known {
		s.Value, s.Known, s.untold = rand.Uint64N(1_000_000), true, true
	}
}

// Get returns the seed. If none was given, it chooses one and says so.
func (s *Seed) Get(c *console.Console) uint64 {
	s.Choose()
	if s.untold {
		s.untold = false
		c.Note("chose --seed %d", s.Value)
	}
	return s.Value
}

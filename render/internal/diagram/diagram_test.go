package diagram

import (
	"slices"
	"testing"
)

func TestOnlyRolesOfSubstanceHaveNames(t *testing.T) {
	if got := (Start | DeadEnd | Best | Faded | TwoWay).Names(); !slices.Equal(got, []string{"start", "dead_end", "best"}) {
		t.Errorf("got %v", got)
	}
}

func TestAChannelMayBeMissingOrHaveNoNumber(t *testing.T) {
	channels := Channels[int]{{Name: Distance, Of: func(node int) (float64, bool) { return float64(node), node > 0 }}}
	x, known := channels.Get(Distance, 3)
	_, atZero := channels.Get(Distance, 0)
	_, other := channels.Get(Value, 3)
	if x != 3 || !known || atZero || other {
		t.Errorf("got %v, %v, %v and %v", x, known, atZero, other)
	}
}

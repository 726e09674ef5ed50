package stategraph

import (
	"slices"
	"testing"
)

func TestAListHoldsItsItemsWhateverWasReserved(t *testing.T) {
	const items = 2*pageSize + 5
	for _, reserved := range []int{0, 7, pageSize, pageSize + 7, items, 2 * items} {
		l, want := list[int]{reserved: make([]int, reserved)}, make([]int, items)
		for i := range want {
			want[i] = 3 * i
			l.add(3 * i)
		}
		if !slices.Equal(l.all(), want) || *l.at(pageSize + 8) != want[pageSize+8] || !slices.Equal(l.run(pageSize-2, items), want[pageSize-2:pageSize]) {
			t.Errorf("the items are wrong with %d reserved", reserved)
		}
	}
}

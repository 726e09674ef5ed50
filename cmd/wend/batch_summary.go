package main

import (
	"fmt"
	"time"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
)

type batchTally struct {
	began          time.Time
	count          int
	slowest        string
	byStatus       [exit.Limit + 1]int
	total, longest time.Duration
}

func (t *batchTally) add(j *job) {
	t.count++
	t.byStatus[min(j.status, exit.Limit)]++
	t.total += j.took
	if j.took > t.longest {
		t.longest, t.slowest = j.took, "number "+english.Number(t.count)
		if j.item.Settings != nil {
			t.slowest = j.item.Place()
		}
	}
}

func (t *batchTally) status() int {
	for _, status := range []int{exit.BadInput, exit.Limit, exit.No} {
		if t.byStatus[status] > 0 {
			return status
		}
	}
	return exit.Done
}

func (t *batchTally) summary(verb string) string {
	words := [...]string{"answered", "unsolvable", "invalid", "past a limit"}
	switch verb {
	case "solve":
		words[exit.Done] = "solved"
	case "verify":
		words[exit.Done], words[exit.No] = "verified", "violated"
	}
	var outcomes []string
	for status, count := range t.byStatus {
		if count > 0 || status == exit.Done {
			outcomes = append(outcomes, english.Number(count)+" "+words[status])
		}
	}
	return fmt.Sprintf("%s: %s; mean %v, slowest %v (%s), %s a second",
		english.Count(t.count, "puzzle"), english.And(outcomes),
		(t.total / time.Duration(t.count)).Round(time.Microsecond), t.longest.Round(time.Microsecond), t.slowest,
		english.Number(int(float64(t.count)/time.Since(t.began).Seconds())))
}

// batchNotes passes on how a batch's puzzles were read, without saying anything twice or going on for ever.
type batchNotes struct {
	said map[note.Note]bool
	// unsaid counts the puzzles with a note that was held back.
	unsaid int
}

func (b *batchNotes) tell(c *call, from catalog.Item, notes []note.Note) {
	const most = 10
	if b.said == nil {
		b.said = map[note.Note]bool{}
	}
	held := false
	for _, n := range notes {
		if b.said[n] || len(b.said) == most {
			held = true
			continue
		}
		b.said[n] = true
		c.Note("%s: %s", from.Place(), flags.Spell(n))
	}
	if held {
		b.unsaid++
	}
}

func (b *batchNotes) close(c *call) {
	if b.unsaid > 0 {
		c.Note("such notes are left out for %s", english.Count(b.unsaid, "more puzzle"))
	}
}

package puzzles

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/wend/puzzles/internal/label"
)

// A scheduler numbers the processes that moves belong to, by the captures that their names give some patterns.
type scheduler struct {
	patterns []*regexp.Regexp
	numbers  map[string]int
	byName   map[string][]int
}

func newScheduler(patterns []*regexp.Regexp) *scheduler {
	return &scheduler{patterns, map[string]int{}, map[string][]int{}}
}

func (s *scheduler) processesOf(move string) []int {
	processes, known := s.byName[move]
	if known {
		return processes
	}
	for i, pattern := range s.patterns {
		found := label.Find(pattern, move)
		if found == nil {
			continue
		}
		key := fmt.Sprintf("%d %q", i, found[1:])
		if _, known := s.numbers[key]; !known {
			s.numbers[key] = len(s.numbers)
		}
		processes = append(processes, s.numbers[key])
	}
	s.byName[move] = processes
	return processes
}

// starved returns whatever has a move at every state of a loop, and makes none of the loop's. Each move belongs to its owners.
func starved[Owner comparable](loop []Move, owners func(Move) []Owner) (waiting []Owner) {
	for i, made := range loop {
		var able []Owner
		for _, m := range made.To.Moves() {
			able = append(able, owners(m)...)
		}
		for _, owner := range able {
			if i == 0 && !slices.Contains(waiting, owner) {
				waiting = append(waiting, owner)
			}
		}
		moved := owners(made)
		waiting = slices.DeleteFunc(waiting, func(owner Owner) bool { return slices.Contains(moved, owner) || !slices.Contains(able, owner) })
	}
	return waiting
}

// isFair reports whether a loop starves no process.
func (s *scheduler) isFair(loop []Move) bool {
	return len(starved(loop, func(m Move) []int { return s.processesOf(m.String()) })) == 0
}

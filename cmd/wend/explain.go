package main

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/script"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

// failure reports an error that stands in the place of a result.
func (c *call) failure(err error) report.Report {
	return report.Failure(exit.Status(err), c.explain(err))
}

// explain words an error in terms of the command line.
func (c *call) explain(err error) string {
	limit, limited := errors.AsType[*stategraph.LimitError](err)
	_, misplaced := errors.AsType[catalog.ArgumentError](err)
	switch {
	case misplaced:
		return fmt.Sprintf("%v (usage: wend %s %s [flags])", err, c.verb.name, c.entry.usage(c.verb.name))
	case errors.Is(err, render.ErrTooLargeToExplore):
		return err.Error() + ", so choose a part: --within 5, --view shortest or --view winning, or --symmetry"
	case errors.Is(err, stategraph.ErrNoEstimate):
		return err.Error() + ": " + cmp.Or(c.entry.needsEstimate, "choose bfs, dfs, ucs or bidirectional")
	case errors.Is(err, stategraph.ErrNoGuess) && c.entry.IsFile():
		return err.Error() + ": define guess(state) in the script"
	case errors.Is(err, stategraph.ErrEndless) && c.flags.Given("depth"):
		return err.Error() + " (--depth)"
	case errors.Is(err, script.ErrSteps):
		return err.Error() + " (--max-steps)"
	case limited && limit.Memory && limit.Need > limit.Limit/10*11:
		return fmt.Sprintf("this needs at least %s of memory, past the limit of %s (--memory)",
			english.Bytes(limit.Need), english.Bytes(limit.Limit)) + c.offerDisk()
	case limited && limit.Memory:
		return fmt.Sprintf("this needs more memory than the limit of %s (--memory)", english.Bytes(limit.Limit)) + c.offerDisk()
	case limited && limit.Need > 2*limit.Limit:
		return fmt.Sprintf("this needs at least %s, past the limit of %s (--max-states)",
			english.Count(limit.Need, "state"), english.Number(limit.Limit))
	case limited:
		return fmt.Sprintf("stopped at the limit of %s (--max-states)", english.Count(limit.Limit, "state"))
	case errors.Is(err, stategraph.ErrNoGoal) && c.entry.needsGoal == "":
		return "a game has no goal to draw the way to: try --view all, near, solution or layers"
	case errors.Is(err, puzzles.ErrNoGame) && c.flags.Given("depth"):
		return "--depth looks ahead in a game, and " + err.Error()
	case errors.Is(err, puzzles.ErrNoGame):
		return err.Error() + "; solve, count, check, play, stats, census and graph work without"
	case errors.Is(err, stategraph.ErrNoGoal):
		return fmt.Sprintf("this needs a goal: %s; without one, stats, census and graph work", c.entry.needsGoal)
	}
	return flags.Spell(note.Of(err))
}

func (c *call) offerDisk() string {
	if c.flags.Has("spill") && !c.flags.Given("spill") && !c.entry.Runs {
		return "; --spill FOLDER keeps the layers on disk"
	}
	return ""
}

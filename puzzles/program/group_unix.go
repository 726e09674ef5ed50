//go:build unix && !linux

package program

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const measureEvery = 250 * time.Millisecond

// ownGroup lets a process be killed with all that it starts.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func killGroup(leader int) { _ = syscall.Kill(-leader, syscall.SIGKILL) } // it may well be empty

// residentBytes adds up a process's group. It asks ps, since the system's own call needs cgo.
func residentBytes(leader int) (total int64) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	listing, _ := exec.CommandContext(ctx, "/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(listing)) {
		var group int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &group, &kilobytes); err == nil && group == leader {
			total += kilobytes << 10
		}
	}
	return total
}

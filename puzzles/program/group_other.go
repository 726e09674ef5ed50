//go:build !unix

package program

import (
	"syscall"
	"time"
)

// Without process groups only the command itself is killed, and its memory is not known.

const measureEvery = time.Second

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(int) {}

func residentBytes(int) int64 { return 0 }

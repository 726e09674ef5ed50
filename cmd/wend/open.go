package main

import (
	"context"
	"os/exec"
	"path/filepath"
	"runtime"
)

// openInViewer hands a file to the program that the desktop uses for it. The
// file is written either way, so a failure is only noted.
func (c *call) openInViewer(ctx context.Context, path string) {
	command := map[string][]string{"darwin": {"open"}, "windows": {"rundll32", "url.dll,FileProtocolHandler"}}[runtime.GOOS]
	if command == nil {
		command = []string{"xdg-open"}
	}
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = exec.CommandContext(context.WithoutCancel(ctx), command[0], append(command[1:], absolute)...).Start()
	}
	if err != nil {
		c.note("cannot open %s: %v", path, err)
	}
}

//go:build unix

package cache

import (
	"os"
	"syscall"
)

// isPrivate reports whether no other user can put code in the folder for us to run.
func isPrivate(dir string) bool {
	info, err := os.Lstat(dir)
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && info.IsDir() && int(stat.Uid) == os.Geteuid() && info.Mode().Perm()&0o722 == 0o700
}

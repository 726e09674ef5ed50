// Package watch notices when files are saved.
package watch

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"time"

	"example.com/wend/internal/each"
)

// Files returns a channel that is sent to after any of the files changes, until the context ends.
//
// It polls, because it is the paths that matter: the system's notices follow a file or a
// folder, and stop when that is made anew or a link is pointed elsewhere.
func Files(ctx context.Context, paths []string) <-chan struct{} {
	const pause = 60 * time.Millisecond
	saved, told := make(chan struct{}, 1), each.Of(paths, stat)
	go func() {
		for last := told; ; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause):
			}
			now := each.Of(paths, stat)
			isAtRest := slices.EqualFunc(now, last, isSame) // one save may be several writes
			if last = now; isAtRest && !slices.EqualFunc(now, told, isSame) {
				told = now
				select {
				case saved <- struct{}{}:
				default:
				}
			}
		}
	}()
	return saved
}

// stat returns nil for a file that is not there.
func stat(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}

func isSame(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

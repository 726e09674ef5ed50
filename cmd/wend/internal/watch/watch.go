// Package watch notices when files are saved.
package watch

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Files returns a channel that is sent to after any of the files changes, until the context ends.
func Files(ctx context.Context, paths []string) (<-chan struct{}, error) {
	saved := make(chan struct{}, 1)
	if len(paths) == 0 {
		return saved, nil
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	watched := map[string]bool{}
	for _, path := range paths {
		// Many editors save by replacing a file, so it is its folder that must be watched.
		target, err := filepath.EvalSymlinks(path)
		if err == nil {
			target, err = filepath.Abs(target)
		}
		if err == nil {
			watched[target], err = true, watcher.Add(filepath.Dir(target))
		}
		if err != nil {
			return nil, fmt.Errorf("cannot watch %s: %w", path, err)
		}
	}
	go relay(watcher, watched, saved)
	return saved, nil
}

// relay waits for a pause, since one save may be several events.
func relay(watcher *fsnotify.Watcher, watched map[string]bool, saved chan<- struct{}) {
	const pause = 60 * time.Millisecond
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			if watched[event.Name] && event.Op != fsnotify.Chmod {
				quiet = time.After(pause)
			}
		case err := <-watcher.Errors:
			if err != nil { // events may have been lost
				quiet = time.After(pause)
			}
		case <-quiet:
			select {
			case saved <- struct{}{}:
			default:
			}
		}
	}
}

// Package cache keeps go-graphviz from panicking before main.
//
// That package compiles Graphviz as it initialises, caches the result under the
// temporary folder, and panics if the cache is damaged, belongs to someone else
// or cannot be written. This package points the temporary folder, for that
// moment only, at a private cache that it has verified, at a fresh one that it
// knows can be written, or else at nothing.
//
// It must initialise first. Go initialises packages in order of import path once
// their imports are ready, so it may import only what go-graphviz's runtime does.
package cache

import (
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"
)

const (
	sealName = "seal"
	// room is more than the compiled module takes.
	room = 16 << 20
)

// Settle restores the temporary folder, and keeps a new cache for the next run.
// It must be called once, after go-graphviz has initialised.
var Settle = redirect()

func redirect() func() {
	variable := "TMPDIR"
	if runtime.GOOS == "windows" {
		variable = "TMP"
	}
	before, wasSet := os.LookupEnv(variable)
	dir, keep := choose(Home())
	_ = os.Setenv(variable, dir) // fails only for a malformed name
	return func() {
		if wasSet {
			_ = os.Setenv(variable, before)
		} else {
			_ = os.Unsetenv(variable)
		}
		keep()
	}
}

// Home returns a folder that only this user can write in, or "".
func Home() string {
	candidates := []string{filepath.Join(os.TempDir(), "wend-"+strconv.Itoa(os.Getuid()))}
	if dir, err := os.UserCacheDir(); err == nil {
		candidates = append([]string{filepath.Join(dir, "wend")}, candidates...)
	}
	for _, dir := range candidates {
		if os.MkdirAll(dir, 0o700) == nil && isPrivate(dir) {
			return dir
		}
	}
	return ""
}

// choose returns the folder for go-graphviz to use, and what to do afterwards.
// A new cache is built aside and renamed into place, so that processes that
// start together do not disturb each other. Failing to keep it costs only time.
func choose(home string) (dir string, keep func()) {
	if home == "" {
		return os.DevNull, func() {}
	}
	final := filepath.Join(home, "graphviz")
	if intact(final) {
		files := countFiles(final)
		return final, func() {
			if countFiles(final) != files { // another version of the runtime added its own
				seal(final)
			}
		}
	}
	sweep(home)
	draft, err := os.MkdirTemp(home, "draft-")
	if err != nil {
		return os.DevNull, func() {}
	}
	discard := func() { _ = os.RemoveAll(draft) }
	probe := filepath.Join(draft, "probe")
	if os.WriteFile(probe, make([]byte, room), 0o600) != nil || os.Remove(probe) != nil {
		return os.DevNull, discard
	}
	return draft, func() {
		defer discard()
		seal(draft)
		if !intact(final) && os.RemoveAll(final) == nil {
			_ = os.Rename(draft, final)
		}
	}
}

// sweep removes the drafts of processes that were killed.
func sweep(home string) {
	drafts, _ := filepath.Glob(filepath.Join(home, "draft-*"))
	for _, draft := range drafts {
		if info, err := os.Stat(draft); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(draft)
		}
	}
}

func seal(dir string) {
	if sum, err := checksum(dir); err == nil {
		_ = os.WriteFile(filepath.Join(dir, sealName), []byte(sum), 0o600)
	}
}

func intact(dir string) bool {
	sealed, err := os.ReadFile(filepath.Join(dir, sealName))
	if err != nil {
		return false
	}
	sum, err := checksum(dir)
	return err == nil && sum == string(sealed)
}

func checksum(dir string) (string, error) {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	err := eachFile(dir, func(path string) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(sum, file)
		return err
	})
	return fmt.Sprintf("%08x\n", sum.Sum32()), err
}

func countFiles(dir string) (count int) {
	_ = eachFile(dir, func(string) error { count++; return nil })
	return count
}

func eachFile(dir string, visit func(path string) error) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == sealName {
			return err
		}
		return visit(path)
	})
}

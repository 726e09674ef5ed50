package atomicfile

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// A Batch is a set of files, none of which is replaced until all are ready.
//
// Each is drafted under its own name, in a hidden folder beside it. So the file system itself
// says whether two names are one file, whatever it makes of links, letter case and accents.
type Batch struct {
	// Inputs lists files that are kept as backups if they are replaced, and are never removed.
	Inputs []fs.FileInfo

	ctx     context.Context
	stop    func() bool
	staging string // the name of each hidden folder
	drafts  []*draft
	stale   []stale

	mu        sync.Mutex // held while files are made, moved or removed
	folders   []string
	discarded bool
}

// A Proof reports whether the regular file at a path is the program's own work, which it may replace or remove unasked.
type Proof func(path string) bool

type stale struct {
	path  string
	isOwn Proof
}

// A Backup is a file that was moved aside to make room for a new one.
type Backup struct {
	Path, KeptAs string
	// IsInput says that it was one of the Inputs. Otherwise nobody had named it.
	IsInput bool
}

// NewBatch returns an empty batch, which the caller must discard. It is also discarded
// as soon as the context ends, since the program may not wait for a write to notice.
func NewBatch(ctx context.Context) *Batch {
	unfinished.RLock()
	b := &Batch{ctx: ctx, staging: ".wend-" + rand.Text()[:10]}
	b.stop = context.AfterFunc(ctx, b.removeDrafts)
	return b
}

// Discard removes whatever has not been committed.
func (b *Batch) Discard() {
	b.stop()
	b.removeDrafts()
}

func (b *Batch) removeDrafts() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, folder := range b.folders {
		_ = os.RemoveAll(folder) // there is nobody to tell
	}
	if !b.discarded {
		b.discarded = true
		unfinished.RUnlock()
	}
}

// Write drafts a file that the user has named. A device or a pipe cannot be replaced, so it is written at once.
func (b *Batch) Write(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && isStream(info) {
		return explain(path, writeStream(path, write))
	}
	return b.add(&draft{path: path, target: follow(path)}, write)
}

// WriteUnnamed drafts a file whose name the program chose. Anything there but its own work is kept as a backup.
// The role tells the user what the file is for, as in "page 2 of week.svg".
func (b *Batch) WriteUnnamed(path, role string, isOwn Proof, write func(io.Writer) error) error {
	d := &draft{path: path, target: follow(path), role: role, isOwn: isOwn}
	if d.isForeign() {
		d.target = path // if it is a link, the link is moved aside, and what it leads to is left alone
	}
	return b.add(d, write)
}

// RemoveStale has Commit remove a file if it is the program's own work, and is not read-only or in the batch.
func (b *Batch) RemoveStale(path string, isOwn Proof) { b.stale = append(b.stale, stale{path, isOwn}) }

// Writes reports whether the batch has a draft of a file, by any name.
func (b *Batch) Writes(path string) bool { return exists(b.stagedName(path)) }

func (b *Batch) stagedName(path string) string {
	folder, name := filepath.Split(path)
	return folder + filepath.Join(b.staging, name)
}

func (b *Batch) add(d *draft, write func(io.Writer) error) error {
	if err := checkReplaceable(d.path); err != nil {
		return explain(d.path, err)
	}
	file, err := b.create(d)
	if err == nil {
		err = cmp.Or(write(file), file.Sync(), file.Close())
	}
	if err != nil {
		return cmp.Or(context.Cause(b.ctx), explain(d.path, err))
	}
	b.drafts = append(b.drafts, d)
	return nil
}

func (b *Batch) create(d *draft) (*os.File, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.discarded {
		return nil, fs.ErrClosed
	}
	d.temporary = b.stagedName(d.target)
	folder, _ := filepath.Split(d.temporary)
	if err := os.Mkdir(folder, 0o700); err == nil {
		b.folders = append(b.folders, folder)
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	file, err := os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, b.collision(d)
	}
	return file, err
}

func (b *Batch) collision(d *draft) error {
	for _, other := range b.drafts {
		if other.String() != d.String() && sameFile(other.temporary, d.temporary) {
			return fmt.Errorf("%s and %s are one file, and need a file each", other, d)
		}
	}
	return fmt.Errorf("%s is named for two outputs, which need a file each", d)
}

// Commit puts the drafts in place and removes the stale files. It returns the backups that it made, even if it fails.
func (b *Batch) Commit() (backups []Backup, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := context.Cause(b.ctx); err != nil {
		return nil, err
	}
	stale := slices.DeleteFunc(b.stale, func(s stale) bool { return !b.mayRemove(s) })
	for _, d := range b.drafts {
		backup := Backup{Path: d.path, IsInput: b.isInput(d.target)}
		if backup.IsInput || d.isForeign() {
			backup.KeptAs = backupName(d.target)
		}
		if err := d.publish(backup.KeptAs); err != nil {
			return backups, explain(d.path, err)
		}
		if backup.KeptAs != "" {
			backups = append(backups, backup)
		}
	}
	for _, s := range stale {
		if err := os.Remove(s.path); err != nil {
			return backups, err
		}
	}
	return backups, nil
}

func (b *Batch) mayRemove(s stale) bool {
	info, err := os.Lstat(s.path)
	return err == nil && info.Mode().IsRegular() && !isReadOnly(info) && !b.Writes(s.path) && !b.isInput(s.path) && s.isOwn(s.path)
}

func (b *Batch) isInput(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(b.Inputs, func(input fs.FileInfo) bool { return os.SameFile(input, info) })
}

package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A draft is a file that has been written under a temporary name.
type draft struct {
	// path is the name that was given, and target is what that leads to.
	path, target, temporary string
	// role and isOwn are unset if the user named the file.
	role  string
	isOwn Proof
}

func (d *draft) String() string {
	if d.role == "" {
		return d.path
	}
	return d.path + " (" + d.role + ")"
}

// isForeign reports whether the target is something that nobody named, and that is not the program's own.
func (d *draft) isForeign() bool {
	info, err := os.Lstat(d.target)
	return d.isOwn != nil && err == nil && (!info.Mode().IsRegular() || !d.isOwn(d.target))
}

// publish puts the draft in place. Unless backup is "", what was there is moved to that name.
func (d *draft) publish(backup string) error {
	if earlier, err := os.Lstat(d.target); err == nil && earlier.Mode().IsRegular() {
		if err := os.Chmod(d.temporary, earlier.Mode().Perm()); err != nil {
			return err
		}
	}
	if backup == "" {
		return os.Rename(d.temporary, d.target)
	}
	if err := os.Rename(d.target, backup); err != nil {
		return err
	}
	err := os.Rename(d.temporary, d.target)
	if err != nil {
		_ = os.Rename(backup, d.target) // failing that, it is still there as the backup
	}
	return err
}

// backupName returns a name that is free, since an earlier backup may be the only true original.
func backupName(path string) string {
	name := path + ".bak"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s.%d.bak", path, n)
	}
	return name
}

// follow returns the name that a chain of symbolic links ends at, whether or not there is such a file yet.
func follow(path string) string {
	const mostLinks = 255
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target // not Join, which takes link/.. for nothing
		}
		path = target
	}
	return path
}

// checkReplaceable refuses what could not be written in place, since a rename would replace it regardless.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && isStream(info):
		return nil
	case err != nil:
		return err
	case isReadOnly(info): // which the system would not tell root
		return &fs.PathError{Op: "open", Path: path, Err: errors.New("it is read-only")}
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func writeStream(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}

func isStream(info fs.FileInfo) bool { return !info.Mode().IsRegular() && !info.IsDir() }

func isReadOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o200 == 0 }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}

// explain words an error without the name of the temporary file, which would mean nothing to the user.
func explain(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	return err
}

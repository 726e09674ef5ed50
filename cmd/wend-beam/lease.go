package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/wend/internal/spill"
)

const (
	// leaseTerm is how long a folder stays closed after its launcher is last heard from.
	leaseTerm = time.Minute
	// replaceInterval is the least time between writes to one object that GCS allows.
	replaceInterval = time.Second
)

// A lease keeps a folder for one launcher, since an object store cannot tell that a process has ended.
// Its file holds the time when it runs out, and its owner. Clocks decide only when another launcher
// may take over. However long the old one sleeps, and wherever, it can then do no harm:
//
//   - The lease and the manifest are replaced only on the condition that they have not changed,
//     and a new owner changes both before it does anything else.
//   - A file is removed only if it was listed before a check of the owner. So it is not the new
//     owner's, and no manifest names it that the new owner could have read.
type lease struct {
	folder *objects
	owner  string
	// lost is why this launcher may no longer change the folder, and stop tells its census so.
	lost atomic.Pointer[error]
	stop context.CancelCauseFunc

	file, manifest replaced
}

// Lock takes the lease, and renews it until unlock is called.
func (o *objects) Lock(ctx context.Context) (held context.Context, unlock func(), err error) {
	held, stop := context.WithCancelCause(ctx)
	l := &lease{
		folder: o, owner: rand.Text(), stop: stop,
		file: replaced{folder: o, name: spill.LockName}, manifest: replaced{folder: o, name: spill.ManifestName},
	}
	if err := l.take(ctx); err != nil {
		stop(err)
		return nil, nil, err
	}
	var renewing sync.WaitGroup
	released := make(chan struct{})
	renewing.Go(func() { l.keep(context.WithoutCancel(ctx), released) })
	unlock = func() {
		close(released)
		renewing.Wait()
		stop(nil)
	}
	if err := l.claimManifest(ctx); err != nil {
		unlock()
		return nil, nil, err
	}
	o.lease = l
	return held, unlock, nil
}

// read returns what the lease's file says. Earlier releases named no owner.
func (l *lease) read(ctx context.Context) (until time.Time, owner string, _ version, _ error) {
	data, v, err := l.folder.readAll(ctx, spill.LockName)
	when, owner, _ := strings.Cut(string(data), " ")
	until, _ = time.Parse(time.RFC3339, when)
	return until, owner, v, err
}

func (l *lease) write(ctx context.Context, over version, until time.Time) error {
	l.file.version = over
	return l.file.replace(ctx, fmt.Appendf(nil, "%s %s", until.UTC().Format(time.RFC3339), l.owner))
}

func (l *lease) take(ctx context.Context) error {
	until, _, v, err := l.read(ctx)
	if err != nil {
		return err
	}
	if time.Now().After(until) {
		if err := l.write(ctx, v, time.Now().Add(leaseTerm)); !errors.Is(err, errChanged) {
			return err
		}
	}
	return l.inUse()
}

func (l *lease) inUse() error {
	return fmt.Errorf("%v is in use by another census; if that has been killed, try again in a minute", l.folder)
}

// keep renews the lease until it is released, and then ends it. That is a write, since a removal could hit a new owner's.
func (l *lease) keep(ctx context.Context, released <-chan struct{}) {
	for ticks := time.Tick(leaseTerm / 4); ; {
		select {
		case <-ticks:
			l.renew(ctx, time.Now().Add(leaseTerm))
		case <-released:
			l.renew(ctx, time.Time{})
			return
		}
	}
}

// renew may fail without harm: the lease runs out, and the next check tells whether anyone took it.
func (l *lease) renew(ctx context.Context, until time.Time) {
	ctx, cancel := context.WithTimeout(ctx, leaseTerm/4)
	defer cancel()
	if v, err := l.checkOwner(ctx); err == nil {
		_ = l.write(ctx, v, until)
	}
}

// check returns an error unless this launcher may change the folder.
func (l *lease) check(ctx context.Context) error {
	if lost := l.lost.Load(); lost != nil {
		return *lost
	}
	_, err := l.checkOwner(ctx)
	return err
}

func (l *lease) checkOwner(ctx context.Context) (version, error) {
	_, owner, v, err := l.read(ctx)
	if err == nil && owner != l.owner {
		err = l.lose(l.takenOver())
	}
	return v, err
}

func (l *lease) takenOver() error {
	return fmt.Errorf("another census has taken over %v, so this one has stopped", l.folder)
}

func (l *lease) lose(cause error) error {
	l.lost.CompareAndSwap(nil, &cause)
	l.stop(cause)
	return cause
}

// claimManifest adds a blank line to the manifest, so that a write which the last owner has yet to make must fail.
func (l *lease) claimManifest(ctx context.Context) error {
	data, v, err := l.folder.readAll(ctx, spill.ManifestName)
	if err != nil || v == "" {
		return err
	}
	if err := l.check(ctx); err != nil {
		return err
	}
	l.manifest.version = v
	if err := l.manifest.replace(ctx, append(data, '\n')); !errors.Is(err, errChanged) {
		return err
	}
	return l.inUse()
}

func (l *lease) replaceManifest(ctx context.Context, data []byte) error {
	if err := l.check(ctx); err != nil {
		return err
	}
	err := l.manifest.replace(context.WithoutCancel(ctx), data)
	if errors.Is(err, errChanged) {
		return l.lose(l.takenOver())
	}
	if err != nil {
		return l.lose(err) // the write may yet arrive, so no shard can be said to be spare
	}
	return nil
}

// replaced is a small file that is written again and again, each time over a known version.
type replaced struct {
	folder  *objects
	name    string
	version version
	last    time.Time
}

func (r *replaced) replace(ctx context.Context, data []byte) error {
	time.Sleep(time.Until(r.last.Add(replaceInterval)))
	v, err := r.folder.write(ctx, r.folder.prefix+r.name, &r.version, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	r.last = time.Now()
	if err != nil {
		// If only the answer was lost, then a retry was refused because of this very write.
		stored, current, failure := r.folder.readAll(ctx, r.name)
		if failure != nil || !bytes.Equal(stored, data) {
			return cmp.Or(failure, r.folder.explain("write", r.name, err))
		}
		v = current
	}
	r.version = v
	return nil
}

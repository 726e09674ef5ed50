package spill

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
)

// ErrDamaged matches the error for a file that is missing, or is not as it was written.
var ErrDamaged = errors.New("is damaged")

// A cursor reads a list from its start, and passes quickly over what is not wanted.
type cursor[K key] struct {
	*job[K]
	// shards begins with the one that is open, if any is.
	shards List
	file   io.ReadCloser
	in     *bufio.Reader
	left   int64
	sum    checksum

	body []byte
	keys []K
}

func (j *job[K]) read(list List) *cursor[K] {
	c := &cursor[K]{job: j, shards: list}
	j.cursors = append(j.cursors, c)
	return c
}

// next returns the next block that reaches a key, or nothing at the end or after a failure.
func (c *cursor[K]) next(least K) []K {
	for len(c.shards) > 0 && c.ok() {
		switch {
		case c.file != nil && c.left == 0:
			c.finish()
		case c.file != nil:
			if keys := c.unpack(c.readBlock(), least); keys != nil {
				return keys
			}
		case c.kind.key(c.shards[0].Last) < least:
			c.shards = c.shards[1:]
		default:
			c.open()
		}
	}
	return nil
}

func (c *cursor[K]) open() {
	file, err := c.store.Open(c.ctx, c.shards[0].Name)
	if !c.check(err) {
		return
	}
	if c.in == nil {
		c.in = bufio.NewReaderSize(file, fileBuffer)
	}
	c.in.Reset(file)
	c.file, c.left, c.sum = file, c.shards[0].Bytes, checksumOf(c.shards[0].Name)
}

// readBlock returns a body that has been checked, or nil.
func (c *cursor[K]) readBlock() []byte {
	length := c.readChecked(4)
	if length == nil {
		return nil
	}
	return c.readChecked(int(binary.LittleEndian.Uint32(length)))
}

// readChecked reads so many bytes, and the checksum after them.
func (c *cursor[K]) readChecked(n int) []byte {
	c.body = slices.Grow(c.body[:0], n+4)[:n+4]
	_, err := io.ReadFull(c.in, c.body)
	c.left -= int64(n + 4)
	isCutShort := err == io.EOF || err == io.ErrUnexpectedEOF // one that is wrapped is a dropped connection
	if isCutShort || err == nil && (c.left < 0 || c.sum.add(c.body[:n]) != binary.LittleEndian.Uint32(c.body[n:])) {
		err = ErrDamaged
	}
	if !c.check(err) {
		return nil
	}
	return c.body[:n]
}

func (c *cursor[K]) unpack(body []byte, least K) []K {
	if body == nil {
		return nil
	}
	count, n := binary.Uvarint(body)
	length, m := binary.Uvarint(body[n:])
	last, packed := body[n+m:][:length], body[n+m:][length:]
	if c.kind.key(last) < least {
		return nil
	}
	c.keys = slices.Grow(c.keys[:0], int(count))[:count]
	c.kind.unpack(c.keys, packed)
	return c.keys
}

// finish closes the open shard, having read on to its end to see that it is the one listed.
func (c *cursor[K]) finish() {
	if c.file == nil {
		return
	}
	for c.left > 0 && c.ok() {
		c.readBlock()
	}
	if uint32(c.sum) != c.shards[0].Checksum {
		c.check(ErrDamaged)
	}
	c.check(c.file.Close())
	c.file, c.shards = nil, c.shards[1:]
}

// check records any error in reading the current shard, and reports whether there was none.
func (c *cursor[K]) check(err error) bool {
	if errors.Is(err, ErrDamaged) || errors.Is(err, fs.ErrNotExist) {
		err = damaged(c.store, c.shards[0].Name)
	}
	c.fail(err)
	return err == nil
}

func damaged(store Store, name string) error {
	return fmt.Errorf("%s in %v %w or missing: restore it from a copy, or begin again in another folder", name, store, ErrDamaged)
}

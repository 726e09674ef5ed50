package spill

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// A Shard is a file of sorted keys. It is a series of blocks, each of which is:
//
//	length    of the body, 4 bytes
//	checksum  4 bytes
//	body      the number of keys, the last one after its length, and all of them packed
//	checksum  4 bytes
//
// A checksum covers the file's name and all before it, so nothing is used until it
// has been checked, and the last one stands for the whole.
type Shard struct {
	Name     string `json:"name"`
	Keys     int64  `json:"keys"`
	Bytes    int64  `json:"bytes"`
	Checksum uint32 `json:"checksum"`
	First    []byte `json:"first"`
	Last     []byte `json:"last"`
}

// A List is sorted keys, in shards that follow one another.
type List []Shard

// A Bucket is the keys from one up to, but without, another. A nil end is open.
type Bucket struct{ From, To []byte }

func (l List) keys() (n int64) {
	for _, s := range l {
		n += s.Keys
	}
	return n
}

// in returns the shards that may have keys in a bucket.
func (l List) in(b Bucket) List {
	return slices.DeleteFunc(slices.Clone(l), func(s Shard) bool {
		return bytes.Compare(s.Last, b.From) < 0 || b.To != nil && bytes.Compare(s.First, b.To) >= 0
	})
}

// A checksum is the CRC-32C of what has gone by.
type checksum uint32

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (c *checksum) add(data []byte) uint32 {
	*c = checksum(crc32.Update(uint32(*c), castagnoli, data))
	return uint32(*c)
}

func checksumOf(name string) (c checksum) {
	c.add([]byte(name))
	return c
}

const fileBuffer = 16 << 10

// write stores a stream as shards of about so many keys.
func (j *job[K]) write(keys stream[K], perShard int64, durable bool) (list List) {
	rest := keys()
	// fill makes whole blocks, however the stream comes.
	fill := func(block []K) []K {
		for block = block[:0]; len(rest) > 0 && len(block) < cap(block); {
			n := min(len(rest), cap(block)-len(block))
			block, rest = append(block, rest[:n]...), rest[n:]
			if len(rest) == 0 {
				rest = keys()
			}
		}
		return block
	}
	block := make([]K, 0, min(int64(j.kind.blockLength()), perShard))
	for len(rest) > 0 && j.ok() {
		s := Shard{Name: fmt.Sprintf("%s-%d%s", j.name, j.written, shardEnding), First: j.kind.bytes(rest[0])}
		j.written++
		j.fail(j.store.Write(j.ctx, s.Name, durable, func(file io.Writer) error {
			out, sum := bufio.NewWriterSize(file, fileBuffer), checksumOf(s.Name)
			for len(rest) > 0 && s.Keys < perShard && j.ok() {
				block = fill(block)
				s.Last = j.kind.bytes(block[len(block)-1])
				j.frame = j.appendBlock(j.frame[:0], block, s.Last, &sum)
				s.Keys, s.Bytes, s.Checksum = s.Keys+int64(len(block)), s.Bytes+int64(len(j.frame)), uint32(sum)
				_, err := out.Write(j.frame)
				j.fail(err)
			}
			j.fail(out.Flush())
			return j.err
		}))
		list = append(list, s)
	}
	return list
}

func (j *job[K]) appendBlock(frame []byte, keys []K, last []byte, sum *checksum) []byte {
	frame = append(frame, make([]byte, 8)...)
	frame = binary.AppendUvarint(binary.AppendUvarint(frame, uint64(len(keys))), uint64(len(last)))
	frame = j.kind.pack(append(frame, last...), keys)
	binary.LittleEndian.PutUint32(frame, uint32(len(frame)-8))
	binary.LittleEndian.PutUint32(frame[4:], sum.add(frame[:4]))
	return binary.LittleEndian.AppendUint32(frame, sum.add(frame[8:]))
}

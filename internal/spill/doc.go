// Package spill takes a census whose layers are kept in files, by delayed
// duplicate detection as in Korf's disk-based searches.
//
// States become keys: words if they fit in one, and otherwise strings. A layer is
// a sorted list of keys, cut into shards. The next one is made by two kinds of [Task]:
//
//   - To expand, a task sorts the successors of some shards, a bufferful at a time,
//     and cuts each sorted run into buckets.
//   - To merge, a task takes one bucket's runs, and leaves out what the earlier layers hold.
//
// A bucket is a range of keys and not a hash of them. Successors tend to share their
// first digits, so most duplicates meet in the buffer, and the gaps between keys stay small.
//
// A task reads whole files from their start, and always writes the same bytes under the
// same names. So it may run on any machine, fail, or run twice. Nothing counts until
// the manifest names it, and that is replaced only when its shards are safely stored.
// Each run puts an id of its own in its names, so what a stray task writes is never read.
package spill

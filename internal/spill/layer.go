package spill

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/wend/internal/each"
)

// advance makes the next layer by tasks.
func (c *census) advance(ctx context.Context) error {
	buckets := c.divide(c.Frontier)
	runs, sum, err := c.expand(ctx, buckets, Task{Sum: c.Audit != nil})
	if err != nil {
		return err
	}
	known := c.known()
	next, width, err := c.merge(ctx, buckets, c.perShard(c.Frontier.keys()), func(i int) Task {
		return Task{From: runs[i], Known: allIn(known, buckets[i])}
	})
	if err != nil {
		return err
	}
	if width == 0 {
		return c.commit(ctx, nil, nil, nil, sum)
	}
	if c.reach() == LastLayer {
		known = known[len(known)-1:]
	}
	if known, err = c.compact(ctx, known); err != nil {
		return err
	}
	return c.commit(ctx, []int64{width}, next, known, sum)
}

// known returns the lists that a move from the frontier may lead into, the frontier last.
func (c *census) known() []List {
	if c.reach() == NoLayer {
		return nil
	}
	return append(slices.Clip(c.Earlier), c.Frontier)
}

func allIn(lists []List, b Bucket) []List {
	return each.Of(lists, func(l List) List { return l.in(b) })
}

// parts returns how many tasks to share so many keys among: enough to keep the workers busy,
// and few enough for the files between them, which may number their square, to be worth writing.
func (c *census) parts(keys int64) int64 {
	const leastPerFile, tasksPerWorker, mostPerTask = 1 << 10, 4, 1 << 28
	wanted := max(int64(tasksPerWorker*c.Workers), keys/mostPerTask)
	return max(1, min(wanted, int64(math.Sqrt(float64(keys)/float64(cmp.Or(c.Grain, leastPerFile))))))
}

// perShard returns a size of shard by which a list of about so many keys can be divided evenly.
func (c *census) perShard(keys int64) int64 {
	const leastPerShard = 1 << 10
	return max(int64(cmp.Or(c.Grain, leastPerShard)), keys/c.parts(keys))
}

// divide returns buckets that share out a list, and cut none of its shards.
func (c *census) divide(list List) []Bucket {
	keys := list.keys()
	share, before := keys/c.parts(keys), int64(0)
	buckets := []Bucket{{}}
	for _, s := range list {
		if before > 0 && before+s.Keys/2 >= share*int64(len(buckets)) {
			buckets[len(buckets)-1].To = s.First
			buckets = append(buckets, Bucket{From: s.First})
		}
		before += s.Keys
	}
	return buckets
}

// perTask returns the memory that one task may take. The rest is room for garbage.
func (c *census) perTask() int {
	const most = 1 << 30
	if c.Runner != nil {
		return int(min(most, c.Memory/4*3))
	}
	return int(min(most, c.Memory/4*3/int64(c.Workers)))
}

// expand returns, for each bucket, the runs of the frontier's successors, and any sum.
// Its tasks are like the given one.
func (c *census) expand(ctx context.Context, buckets []Bucket, like Task) (runs [][]List, sum uint64, err error) {
	// A larger buffer would save a few runs, and lose more than that to the cache.
	const leastBuffer, mostBuffer = 1 << 10, 32 << 20
	memory := max(leastBuffer, min(mostBuffer, c.perTask()/3*2))
	results, err := c.doAll(ctx, each.Of(buckets, func(b Bucket) Task {
		return Task{From: []List{c.Frontier.in(b)}, Buckets: buckets, Memory: memory, Sum: like.Sum, Moves: like.Moves}
	}))
	if err != nil {
		return nil, 0, err
	}
	runs = make([][]List, len(buckets))
	for _, r := range results {
		sum += r.Sum
		for i, more := range r.Runs {
			runs[i] = append(runs[i], more...)
		}
	}
	return runs, sum, c.thin(ctx, runs, like.Moves)
}

// thin merges runs among themselves, until each bucket has few enough to be open at once.
func (c *census) thin(ctx context.Context, runs [][]List, ofMoves bool) (err error) {
	const bytesPerRun, fewest, most = 40 << 10, 2, 200
	open := max(fewest, min(most, c.perTask()/3/bytesPerRun))
	for {
		var tasks []Task
		var owners []int
		for i := range runs {
			for made := 0; len(runs[i]) > 1 && len(runs[i])+made > open; made++ {
				n := min(open, len(runs[i]), len(runs[i])+made-open+1)
				tasks, owners, runs[i] = append(tasks, Task{From: runs[i][:n], Moves: ofMoves}), append(owners, i), runs[i][n:]
			}
		}
		if tasks == nil {
			return nil
		}
		results, err := c.doAll(ctx, tasks)
		if err != nil {
			return err
		}
		for k, r := range results {
			runs[owners[k]] = append(runs[owners[k]], r.Merged)
		}
		if c.bytes, err = c.sweep(ctx, c.Store, slices.Concat(runs...)...); err != nil {
			return err
		}
	}
}

// merge makes one list to keep, by a task for each bucket, and returns its weight too.
func (c *census) merge(ctx context.Context, buckets []Bucket, perShard int64, taskFor func(i int) Task) (list List, weight int64, err error) {
	tasks := make([]Task, len(buckets))
	for i := range tasks {
		tasks[i] = taskFor(i)
		tasks[i].Bucket, tasks[i].PerShard = buckets[i], perShard
	}
	results, err := c.doAll(ctx, tasks)
	for _, r := range results {
		list, weight = append(list, r.Merged...), weight+r.Weight
	}
	return list, weight, err
}

// compact joins the latest of many earlier lists, so that a deep census has few to read.
// It takes in an older one only if that is no larger than those after it, so that a key is rewritten seldom.
func (c *census) compact(ctx context.Context, lists []List) ([]List, error) {
	const batch = 4
	if len(lists) < 2*batch {
		return lists, nil
	}
	from, keys := len(lists), int64(0)
	for from > 0 && (len(lists)-from < batch || lists[from-1].keys() <= keys) {
		from--
		keys += lists[from].keys()
	}
	joined := lists[from:]
	buckets := c.divide(slices.MaxFunc(joined, func(a, b List) int { return cmp.Compare(a.keys(), b.keys()) }))
	list, _, err := c.merge(ctx, buckets, c.perShard(keys), func(i int) Task { return Task{From: allIn(joined, buckets[i])} })
	return append(lists[:from:from], list), err
}

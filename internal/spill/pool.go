package spill

import "sync"

// A pool keeps large buffers between tasks. A sync.Pool would drop them at each
// collection, and there are many of those when memory is tight.
type pool[T any] struct {
	mutex sync.Mutex
	free  []*T
}

func (p *pool[T]) take() *T {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.free) == 0 {
		return new(T)
	}
	item := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	return item
}

func (p *pool[T]) put(item *T) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.free = append(p.free, item)
}

// drain lets the buffers go.
func (p *pool[T]) drain() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.free = nil
}

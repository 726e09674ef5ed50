package rush

import "math/bits"

// A position says how far along its lane each car is. The red car is number 0.
type position interface{ offset(car int) int }

// A state is the position of a small lot, in three bits for each car.
type state uint64

// A small lot has no more cars than a state holds, and no lane that fills a byte.
const mostSmallCars, longestSmallLane = 21, 7

func (s state) offset(car int) int { return int(s >> (3 * uint(car) & 63) & 7) }

func packSmall(p position, cars int) (s state) {
	for car := range cars {
		s |= state(p.offset(car)) << (3 * car)
	}
	return s
}

// smallLot finds the slides of a small lot. Its cells are sets of bits in which each lane is a byte,
// one set for the rows and one for the columns, so that a car finds its room in either with one shift.
type smallLot struct {
	cars  []smallCar
	walls [2]uint64
}

type smallCar struct {
	axis, lane, length int
	// end is the cell beyond its lane, and cover[offset] the cells that it takes up.
	end   uint8
	cover [8][2]uint64
}

func (l *lot) small() *smallLot {
	take := func(cells *[2]uint64, cell int) {
		x, y := cell%l.width, cell/l.width
		cells[rows], cells[columns] = cells[rows]|1<<(8*y+x), cells[columns]|1<<(8*x+y)
	}
	small := &smallLot{}
	for _, cell := range l.walls {
		take(&small.walls, cell)
	}
	for _, c := range l.cars {
		own := smallCar{axis: c.axis, lane: c.lane, length: c.length, end: 1 << l.laneLength(c.axis)}
		for at := range l.laneLength(c.axis) - c.length + 1 {
			for along := range c.length {
				take(&own.cover[at], l.cell(c, at+along))
			}
		}
		small.cars = append(small.cars, own)
	}
	return small
}

func (l *smallLot) next(dst []state, s state) []state {
	taken := l.walls
	for i := range l.cars {
		cover := &l.cars[i].cover[s.offset(i)]
		taken[rows] |= cover[rows]
		taken[columns] |= cover[columns]
	}
	for i := range l.cars {
		c, at, step := &l.cars[i], s.offset(i), state(1)<<(3*uint(i)&63)
		lane := uint8(taken[c.axis&1]>>(8*uint(c.lane)&63)) | c.end
		for n, behind := state(1), state(at-bits.Len8(lane&(1<<at-1))); n <= behind; n++ {
			dst = append(dst, s-n*step)
		}
		for n, ahead := state(1), state(bits.TrailingZeros8(lane>>(at+c.length))); n <= ahead; n++ {
			dst = append(dst, s+n*step)
		}
	}
	return dst
}

// A largeState is the position of any lot, in four bits for each car.
type largeState [4]uint64

func (s largeState) offset(car int) int { return int(s[car/16] >> (4 * (car % 16)) & 15) }

func (s largeState) slid(car, by int) largeState {
	s[car/16] += uint64(by) << (4 * (car % 16))
	return s
}

// next lists the slides in the same order as a small lot does.
func (l *lot) next(dst []largeState, s largeState) []largeState {
	var taken [2][longestLane]uint16
	for _, cell := range l.walls {
		x, y := cell%l.width, cell/l.width
		taken[rows][y], taken[columns][x] = taken[rows][y]|1<<x, taken[columns][x]|1<<y
	}
	for i, c := range l.cars {
		at := s.offset(i)
		taken[c.axis][c.lane] |= (1<<c.length - 1) << at
		for along := at; along < at+c.length; along++ {
			taken[1-c.axis][along] |= 1 << c.lane
		}
	}
	for i, c := range l.cars {
		at, lane := s.offset(i), taken[c.axis][c.lane]|1<<l.laneLength(c.axis)
		for n := range at - bits.Len16(lane&(1<<at-1)) {
			dst = append(dst, s.slid(i, -1-n))
		}
		for n := range bits.TrailingZeros16(lane >> (at + c.length)) {
			dst = append(dst, s.slid(i, 1+n))
		}
	}
	return dst
}

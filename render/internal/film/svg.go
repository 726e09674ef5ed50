package film

import (
	"container/list"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// A keyframes says when a mark is seen and, if it moves, how it is shifted and stretched at even times between.
type keyframes struct {
	from, until       time.Duration
	shifts, stretches string
}

type appearance struct {
	mark
	keyframes
}

// A layer holds every mark that is ever drawn in it, in an order that suits all its drawings.
type layer struct {
	all   list.List // of *appearance
	marks []mark
	shown []*list.Element
}

// show changes the drawing at a time.
func (l *layer) show(marks []mark, now time.Duration) {
	for _, e := range l.shown {
		e.Value.(*appearance).until = now
	}
	shown := make([]*list.Element, len(marks))
	for i, place := range kept(l.marks, marks) {
		switch {
		case place >= 0:
			shown[i] = l.shown[place]
		case i == 0:
			shown[i] = l.all.PushFront(&appearance{marks[i], keyframes{from: now}})
		default:
			shown[i] = l.all.InsertAfter(&appearance{marks[i], keyframes{from: now}}, shown[i-1])
		}
		shown[i].Value.(*appearance).until = never
	}
	l.marks, l.shown = marks, shown
}

const (
	never = time.Duration(math.MaxInt64)
	// legs is the number of straight parts in which a mark moves.
	legs = 12
)

// play shows a shot's action. A mark that moves is drawn where it is halfway, since there it is sure to have a size.
func (l *layer) play(shot Shot, now time.Duration) {
	marks, boxes := shot.at(0.5), map[int][]r2.Box{}
	if shot.moves() {
		var poses [][]mark
		for leg := range legs + 1 {
			poses = append(poses, shot.at(float64(leg)/legs))
		}
		for i := range marks {
			for _, pose := range poses {
				if !poses[0][i].equal(poses[legs][i]) {
					boxes[i] = append(boxes[i], pose[i].box)
				}
			}
			if boxes[i] != nil {
				marks[i].id += uint64(now) + 1 // it is like no other
			}
		}
	}
	l.show(marks, now)
	for i, boxes := range boxes {
		a := l.shown[i].Value.(*appearance)
		a.shifts, a.stretches = motion(a.box, boxes)
	}
}

// motion lists the translations and scales that take one box to each of others. It leaves out the scales if all are 1.
func motion(drawn r2.Box, boxes []r2.Box) (shifts, stretches string) {
	ratio := func(length, drawn float64) float64 {
		if drawn < 0.01 {
			return 1
		}
		return math.Round(length/drawn*1e4) / 1e4
	}
	var translations, scales []string
	for _, box := range boxes {
		scale := r2.Vec{X: ratio(box.Size().X, drawn.Size().X), Y: ratio(box.Size().Y, drawn.Size().Y)}
		translations = append(translations, decimal(box.Min.X-scale.X*drawn.Min.X, 1)+" "+decimal(box.Min.Y-scale.Y*drawn.Min.Y, 1))
		scales = append(scales, decimal(scale.X, 4)+" "+decimal(scale.Y, 4))
	}
	if !slices.ContainsFunc(scales, func(scale string) bool { return scale != "1 1" }) {
		scales = nil
	}
	return strings.Join(translations, ";"), strings.Join(scales, ";")
}

func decimal(x float64, places int) string {
	return strconv.FormatFloat(math.Round(x*math.Pow10(places))/math.Pow10(places)+0, 'f', -1, 64)
}

// Play draws shots with SVG's own animation, which needs no script. A viewer that lacks it shows the last shot.
func Play(svg *canvas.SVG, shots iter.Seq[Shot]) {
	var scenery, action layer
	var now time.Duration
	for shot := range shots {
		if shot.Scenery != nil {
			scenery.show(record(shot.Scenery), now)
		}
		action.play(shot, now)
		now += shot.Time
	}
	for _, l := range []*layer{&scenery, &action} {
		for e := l.all.Front(); e != nil; {
			group := e.Value.(*appearance).keyframes
			svg.Group(group.markup(now), func() {
				for ; e != nil && e.Value.(*appearance).keyframes == group; e = e.Next() {
					e.Value.(*appearance).draw(svg)
				}
			})
		}
	}
}

// markup returns the tag that opens a cue's group, and its animations, in a loop of a given length.
func (c keyframes) markup(loop time.Duration) string {
	if c.from == 0 && c.until == never {
		return "<g>"
	}
	when := func(t time.Duration) string { return decimal(min(1, t.Seconds()/loop.Seconds()), 6) }
	timing := fmt.Sprintf(`dur="%gs" repeatCount="indefinite"`, loop.Seconds())
	markup, values, times := `<g visibility="hidden">`, "hidden;visible;hidden", "0;"+when(c.from)+";"+when(c.until)
	if c.until == never {
		markup, values, times = "<g>", "hidden;visible", "0;"+when(c.from)
	} else if c.from == 0 {
		values, times = "visible;hidden", "0;"+when(c.until)
	}
	markup += fmt.Sprintf(`<animate attributeName="visibility" calcMode="discrete" values="%s" keyTimes="%s" %s/>`, values, times, timing)
	for _, transform := range [][2]string{{"translate", c.shifts}, {"scale", c.stretches}} {
		if transform[1] == "" {
			continue
		}
		poses, times := strings.Split(transform[1], ";"), "0;"
		for leg := range time.Duration(legs + 1) {
			times += when(c.from+(min(c.until, loop)-c.from)*leg/legs) + ";"
		}
		markup += fmt.Sprintf(`<animateTransform attributeName="transform" type="%s" additive="sum" values="%s;%s;%s" keyTimes="%s1" %s/>`,
			transform[0], poses[0], transform[1], poses[legs], times, timing)
	}
	return markup
}

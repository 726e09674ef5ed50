package dot

import "testing"

func TestInertLeavesNoFile(t *testing.T) {
	const untouched = `graph { image -- b [label="image=a.png <img>"] /* image=x */ c [label=<<b>img</b>>] }`
	for text, want := range map[string]string{
		untouched:                                       untouched,
		`graph { a [image="a.png", color=red] }`:        `graph { a [ignored="" , color=red] }`,
		`graph { "ima" + "gepath" = "/a" + "/b" a }`:    `graph { ignored="" a }`,
		`graph { fontpath=x; node [<shapefile>=y] }`:    `graph { ignored="" ; node [ignored="" ] }`,
		`graph { a [label=<<td><IMG SRC="a"/></td>>] }`: `graph { a [label=<<td> </td>> ] }`,
		`graph { a [label=<<img alt="<>" src="a"/>>] }`: `graph { a [label=< > ] }`,
	} {
		if got, err := Inert(text); got != want || err != nil {
			t.Errorf("%s became %s (%v), want %s", text, got, err, want)
		}
	}
	if _, err := Inert(`graph { a [image="a.png] }`); err == nil {
		t.Error("text that cannot be read was passed on")
	}
}

func TestInertLeavesNoLinkOrMarkup(t *testing.T) {
	const text = `graph { stylesheet="x.css"; a [URL=x, fontname="A\"><x/>"]; a -- b [headhref=x, labelfontname="Times"]
		b [label=<<table HREF="x"><tr><td><font face='A"' color="red">href="text"</font></td></tr></table>>] }`
	const want = `graph { ignored="" ; a [ignored="" , ignored="" ]; a -- b [ignored="" , labelfontname="Times"]
		b [label=<<table><tr><td><font color="red">href="text"</font></td></tr></table>> ] }`
	if got, err := Inert(text); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

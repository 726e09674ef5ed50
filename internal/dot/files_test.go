package dot

import "testing"

func TestWithoutFiles(t *testing.T) {
	const untouched = `graph { image -- b [label="image=a.png <img>"] /* image=x */ c [label=<<b>img</b>>] }`
	for text, want := range map[string]string{
		untouched:                                       untouched,
		`graph { a [image="a.png", color=red] }`:        `graph { a [ignored="" , color=red] }`,
		`graph { "ima" + "gepath" = "/a" + "/b" a }`:    `graph { ignored="" a }`,
		`graph { fontpath=x; node [<shapefile>=y] }`:    `graph { ignored="" ; node [ignored="" ] }`,
		`graph { a [label=<<td><IMG SRC="a"/></td>>] }`: `graph { a [label=<<td> </td>> ] }`,
		`graph { a [label=<<img alt="<>" src="a"/>>] }`: `graph { a [label=< > ] }`,
	} {
		if got, err := WithoutFiles(text); got != want || err != nil {
			t.Errorf("%s became %s (%v), want %s", text, got, err, want)
		}
	}
	if _, err := WithoutFiles(`graph { a [image="a.png] }`); err == nil {
		t.Error("text that cannot be read was passed on")
	}
}

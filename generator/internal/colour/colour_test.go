package colour

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]RGB{"#0a6b52": 0x0a6b52, "0A6B52": 0x0a6b52, "#f80": 0xff8800, "Dark Green": 0x006400} {
		if got, ok := Parse(text); !ok || got != want {
			t.Errorf("%s is %v, want %v", text, got, want)
		}
	}
	for _, text := range []string{"", "#", "#12345", "#0a6b52ff", "+12345", "greenish", "#ggg", "é1"} {
		if got, ok := Parse(text); ok {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestContrastAgreesWithWCAG(t *testing.T) {
	for c, want := range map[RGB]float64{Black: 21, 0x767676: 4.54, 0xff0000: 4, 0x0000ff: 8.59} {
		if got := Contrast(c, White); math.Abs(got-want) > 0.005 {
			t.Errorf("%v on white has %.3f, want %g", c, got, want)
		}
	}
}

func TestAnyColourGivesLegibleShades(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		c, ground := RGB(random.IntN(1<<24)), RGB(random.IntN(1<<24))
		shade := c.On(ground, Legible)
		if Contrast(c.Ink(), c) < Legible || Contrast(shade, ground) < Legible {
			t.Fatalf("%v has the ink %v, and on %v the shade %v", c, c.Ink(), ground, shade)
		}
		if Contrast(c, ground) >= Legible && shade != c {
			t.Fatalf("%v is legible on %v, but became %v", c, ground, shade)
		}
	}
}

func TestAPaleColourDarkensWithoutTurningGrey(t *testing.T) {
	const pink RGB = 0xffc0cb
	if shade := pink.On(White, Legible); shade>>16 < 3*(shade>>8&0xff)/2 {
		t.Errorf("pink darkens to %v", shade)
	}
}

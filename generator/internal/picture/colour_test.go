package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging"

	"fleetpress/generator/internal/colour"
)

// wideProfile is an ICC profile with Adobe RGB's primaries and gamma.
func wideProfile() []byte {
	numbers := func(values ...uint32) []byte {
		data, _ := binary.Append(nil, binary.BigEndian, values)
		return data
	}
	xyz := func(x, y, z float64) []byte {
		return append([]byte("XYZ "), numbers(0, uint32(x*65536), uint32(y*65536), uint32(z*65536))...)
	}
	gamma := slices.Concat([]byte("curv"), numbers(0, 1, 0x02330000))
	names := []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"}
	tags := [][]byte{xyz(0.9642, 1, 0.8249), xyz(0.6097, 0.3111, 0.0195), xyz(0.2053, 0.6257, 0.0609), xyz(0.1492, 0.0632, 0.7446), gamma, gamma, gamma}
	profile := make([]byte, 128)
	copy(profile[8:], "\x02\x10\x00\x00mntrRGB XYZ \x07\xd0\x00\x01\x00\x01\x00\x00\x00\x00\x00\x00acsp")
	copy(profile[68:], tags[0][8:])
	profile = append(profile, numbers(uint32(len(tags)))...)
	at := len(profile) + 12*len(tags)
	for i, tag := range tags {
		profile = slices.Concat(profile, []byte(names[i]), numbers(uint32(at), uint32(len(tag))))
		at += len(tag)
	}
	copy(profile, numbers(uint32(at)))
	return append(profile, slices.Concat(tags...)...)
}

func withProfile(t testing.TB, format imaging.Format, stored colour.RGB, profile []byte) []byte {
	var file, packed bytes.Buffer
	if err := imaging.Encode(&file, imaging.New(16, 16, stored), format); err != nil {
		t.Fatal(err)
	}
	if format == imaging.JPEG {
		body := append([]byte("ICC_PROFILE\x00\x01\x01"), profile...)
		return slices.Insert(file.Bytes(), 2, append(binary.BigEndian.AppendUint16([]byte("\xff\xe2"), uint16(2+len(body))), body...)...)
	}
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(profile)
	_ = packer.Close()
	body := append([]byte("iCCPwide\x00\x00"), packed.Bytes()...)
	chunk := binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body...), crc32.ChecksumIEEE(body))
	return slices.Insert(file.Bytes(), 33, chunk...)
}

func TestPicturesKeepTheirColours(t *testing.T) {
	const stored, meant = 0xab1631, 0xc8102e
	for _, format := range []imaging.Format{imaging.JPEG, imaging.PNG} {
		for profile, want := range map[string]int{string(wideProfile()): meant, "a damaged profile": stored} {
			forTheWeb, _ := Stripped(withProfile(t, format, stored, []byte(profile)))
			p, err := Open("logo", forTheWeb)
			if err != nil {
				t.Fatal(err)
			}
			pixels, err := p.Fit(8, 8)
			if err != nil {
				t.Fatal(err)
			}
			for i, got := range pixels.Pix[:3] {
				if off := int(got) - want>>(16-8*i)&0xff; max(off, -off) > 4 {
					t.Errorf("a %v came out as #%x, want #%06x", format, pixels.Pix[:3], want)
				}
			}
		}
	}
}

func TestAJPEGWithUnusualSamplingIsRead(t *testing.T) {
	if got := look(t, fixture(t, "sampled-2x2-1x1-1x2.jpg")); got != "40×20 top left" {
		t.Errorf("it is %s", got)
	}
}

//go:build js

package browser

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"
)

var letteringContext = sync.OnceValue(func() js.Value {
	return document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

var pageFont = sync.OnceValue(func() string {
	return window.Call("getComputedStyle", document.Get("body")).Get("fontFamily").String()
})

// Lettering draws a name tag with the browser's fonts, which cover every script.
func Lettering(text string, maxWidth, height int) *image.RGBA {
	c, h := letteringContext(), float64(height)
	font, edge := fmt.Sprintf("600 %.1fpx %s", 0.68*h, pageFont()), 0.12*h
	c.Set("font", font)
	width := min(maxWidth, int(math.Ceil(c.Call("measureText", text).Get("width").Float()+2*edge)))

	c.Get("canvas").Set("width", width) // clears it, and resets the font
	c.Get("canvas").Set("height", height)
	for name, value := range map[string]any{
		"font": font, "textBaseline": "middle", "lineJoin": "round", "lineWidth": 1.6 * edge,
		"strokeStyle": "rgb(3 12 16 / 75%)", "fillStyle": "#fff",
	} {
		c.Set(name, value)
	}
	c.Call("strokeText", text, edge, 0.53*h, float64(width)-2*edge)
	c.Call("fillText", text, edge, 0.53*h, float64(width)-2*edge)

	tag := image.NewRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(tag.Pix, c.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := 0; i < len(tag.Pix); i += 4 { // the canvas gives straight alpha
		for k := range 3 {
			tag.Pix[i+k] = uint8(uint(tag.Pix[i+k]) * uint(tag.Pix[i+3]) / 255)
		}
	}
	return tag
}

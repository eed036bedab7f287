package door

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/skip2/go-qrcode"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board"
	"slitherbloom/internal/proto"
)

// InvitationPattern is where a host's http.ServeMux mounts Invitation.
const InvitationPattern = "GET /" + proto.PathRooms + "{code}" + proto.SuffixQR

// A longer address makes a code too fine for a phone to read from a screen.
const longestPage = 512

// Invitation draws the QR code of a page's address with room=CODE. It draws no other site's, lest it lend its name to one.
func (d *Door) Invitation(w http.ResponseWriter, r *http.Request) {
	code, isCode := proto.ParseCode(r.PathValue("code"))
	address := r.URL.Query().Get("page")
	page, isPage := parsePage(address)
	switch {
	case !d.settings.On:
		board.Refuse(w, &api.Error{Code: api.RoomsOff, Message: "this server has no rooms"})
	case !isCode:
		board.Refuse(w, &api.Error{Code: api.NoSuchRoom, Message: "that is not a room's code"})
	case !isPage || len(address) > longestPage:
		board.Refuse(w, &api.Error{Code: api.BadRequest, Message: fmt.Sprintf("page must be a web address of at most %d bytes", longestPage)})
	case !d.settings.Origins.allow(address, r.Host):
		board.Refuse(w, ErrOrigin)
	default:
		if err := d.board.ChargeHeavyRead(r); err != nil {
			board.Refuse(w, err)
			return
		}
		page.RawQuery, page.Fragment = url.Values{"room": {string(code)}}.Encode(), ""
		drawing, err := qrcode.New(page.String(), qrcode.Medium)
		if err != nil {
			board.Refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", "image/svg+xml")
		w.Header().Set("Cache-Control", "private, max-age=86400")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		_, _ = w.Write(svgOf(drawing.Bitmap())) // the client has gone, and there is nobody to tell
	}
}

func svgOf(dark [][]bool) []byte {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, len(dark))
	for y, row := range dark {
		for x, filled := range row {
			if filled {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return append(svg, `"/></svg>`...)
}

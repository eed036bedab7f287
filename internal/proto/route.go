package proto

import "strconv"

// Routes, relative to the server's root. All but the QR code are WebSockets.
const (
	PathRooms  = "api/rooms/"         // followed by a code
	PathPublic = PathRooms + "public" // any public room with space
	PathNew    = PathRooms + "new"    // a new private room, with ?bots= and ?difficulty=
	SuffixQR   = "/qr"                // GET, after a room's path and with ?page= → an SVG
)

// Path returns the route of the room.
func (c Code) Path() string { return PathRooms + string(c) }

// Path returns the route that finds or opens a room of this kind.
func (p Plan) Path() string {
	if !p.Private {
		return PathPublic
	}
	return PathNew + "?bots=" + strconv.Itoa(p.Bots) + "&difficulty=" + strconv.Itoa(int(p.Difficulty))
}

package app

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

// What a tab remembers across reloads, to get its snake back.
const (
	tokenKey = "slitherbloom.token"
	roomKey  = "slitherbloom.room"
)

const scoredOnline = "post.online"

// Door is the way into a room: the form before connecting, and how connecting went.
type Door struct {
	Public  bool   // any public room, rather than the one with Code
	Code    string // as typed
	Trouble string // a key for translation
}

// room is an online session, from the moment that it is asked for.
type room struct {
	remote  *netmgr.Remote
	ticket  netmgr.Ticket
	entered bool // its arena is on show
	status  netmgr.Status

	followed  uint32       // the life that the camera is on
	life      uint32       // of the person's latest snake
	record    *profile.Run // of that life, until it ends
	diedAt    time.Duration
	resultDue bool
}

// Online reports whether the session is a room.
func (a *App) Online() bool { return a.room != nil && a.room.entered }

// Connecting reports whether a room has been asked for, and has not yet answered.
func (a *App) Connecting() bool { return a.room != nil && !a.room.entered }

// HostsAlone reports whether the person has made a room that nobody has played in, so that its bots can still change.
func (a *App) HostsAlone() bool {
	return a.room != nil && a.room.ticket.Wait && a.room.life == 0 && a.room.status.Players <= 1
}

// RoomNickname returns the name that others see in a room.
func (a *App) RoomNickname() string { return cmp.Or(a.Keeper.Settings.RoomNickname, a.Keeper.Nickname) }

// PlayOnline joins a public room, and first offers a player with no name the chance of one.
// A score there renames the player on every board, so a name that was meant for friends comes second.
func (a *App) PlayOnline() {
	a.Knock(Door{Public: true})
	if name := cmp.Or(a.Keeper.Nickname, a.RoomNickname()); name != "" {
		a.Join("", name)
	}
}

// Knock shows the form for joining a room.
func (a *App) Knock(door Door) {
	a.Door = door
	a.show(Joining)
}

// Join connects to the room at the door.
func (a *App) Join(code, nickname string) {
	a.change(func(s *profile.Settings) { s.RoomNickname = strings.TrimSpace(nickname) })
	if a.Door.Code = strings.TrimSpace(code); a.Door.Public {
		a.Door.Code = ""
	} else if a.Door.Code == "" {
		a.Door.Trouble = "room.noCode"
		return
	}
	a.connect(netmgr.Ticket{Code: a.Door.Code})
}

// InviteFriends makes a private room with the chosen bots, and waits in it with no snake.
func (a *App) InviteFriends() {
	if !a.Online() {
		a.Knock(Door{})
	}
	settings := &a.Keeper.Settings
	a.connect(netmgr.Ticket{Private: true, Wait: true, Bots: settings.RoomBots, Difficulty: profile.Bots(settings.RoomDifficulty)})
}

// ChangeBots moves the host to a room with the bots now chosen. A code names its bots, so invitations already sent go stale.
func (a *App) ChangeBots() {
	if a.HostsAlone() {
		a.InviteFriends()
		a.notify("room.newCode")
	}
}

// RoomScoring returns the key of the message that says what becomes of the person's scores in the room.
func (a *App) RoomScoring() string {
	switch r := a.room; {
	case r == nil || r.status.Private:
		return "post.unranked"
	case r.ticket.Secret == "":
		return "post.withheld"
	case r.ticket.Nickname == "":
		return "post.nameless"
	}
	return scoredOnline
}

// EnterRoom leaves the invitation for the arena, under a nickname.
func (a *App) EnterRoom(nickname string) {
	if r := a.room; r != nil && strings.TrimSpace(nickname) != r.ticket.Nickname && !a.ownSnakeLives() {
		a.Door = Door{}
		a.Join(r.status.Code, nickname)
	} else if a.Online() {
		a.respawn()
	}
}

// rejoin goes straight back into a room that this tab was in before it reloaded, and otherwise shows the door.
func (a *App) rejoin(code string) {
	a.Knock(Door{Code: code})
	if was, _ := a.host.Tab.Read(roomKey); was == code && code != "" {
		a.Join(code, a.RoomNickname())
	}
}

func (a *App) connect(ticket netmgr.Ticket) {
	a.leaveRoom()
	// Where the tab cannot remember, the token lasts only until a reload.
	if ticket.Token, _ = a.host.Tab.Read(tokenKey); ticket.Token == "" {
		ticket.Token = fmt.Sprintf("%016x%016x", a.random(), a.random())
		_ = a.host.Tab.Write(tokenKey, ticket.Token)
	}
	ticket.Nickname, ticket.Skin = a.RoomNickname(), a.Keeper.Settings.Skin
	if a.Keeper.Settings.AutoSubmit {
		ticket.Secret = a.Keeper.Secret
	}
	began := a.host.Now()
	a.room = &room{ticket: ticket, remote: netmgr.NewRemote(a.host.Dial, ticket, func() time.Duration { return a.host.Now().Sub(began) })}
	a.Door.Trouble = ""
	a.changed()
}

func (a *App) leaveRoom() {
	if a.room == nil {
		return
	}
	a.room.remote.Close()
	_ = a.host.Tab.Write(roomKey, "")
	if a.room.entered {
		a.countLife()
		a.exhibit()
		a.Result = Result{}
	}
	a.room = nil
}

func (a *App) ownSnakeLives() bool { return a.View.Focus.Own && a.View.Focus.Alive }

func (a *App) respawn() {
	a.room.remote.Respawn()
	a.room.resultDue = false
	a.show(Playing)
}

// tendRoom follows the connection, and brings a room's arena on show once it has one.
func (a *App) tendRoom() {
	r := a.room
	if r == nil {
		return
	}
	if !r.entered {
		r.remote.Step(world.Input{})
	}
	status := r.remote.Status()
	if status.State != r.status.State || status.Players != r.status.Players {
		a.changed()
	}
	switch r.status = status; {
	case status.State == netmgr.Gone || status.State == netmgr.Refused:
		a.leaveRoom()
		a.Knock(Door{Public: a.Door.Public, Code: cmp.Or(status.Code, a.Door.Code), Trouble: roomTrouble(status)})
		if status.Refusal == api.OtherVersion {
			a.host.Upgrade("") // a plain reload would bring back the release that is cached
		}
	case !r.entered && r.remote.Look(a.Scene.Window()) != nil:
		r.entered = true
		if a.RoomScoring() == scoredOnline && a.Keeper.Nickname != "" && a.Keeper.Nickname != r.ticket.Nickname {
			a.adopt(r.ticket.Nickname) // as the leaderboard will
		}
		a.enter(r.remote, 1)
		if a.show(Playing); r.ticket.Wait {
			a.show(Lobby)
		}
	}
}

func roomTrouble(status netmgr.Status) string {
	if status.State == netmgr.Gone {
		return "room.gone"
	}
	return explain(&api.Error{Code: status.Refusal})
}

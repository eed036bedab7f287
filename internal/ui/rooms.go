//go:build js

package ui

import (
	"strconv"
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/browser"
	"slitherbloom/internal/netmgr"
)

func (p *Page) wireRooms() {
	a := p.app
	p.actions["online"] = plain(a.PlayOnline)
	p.actions["invite"] = plain(a.InviteFriends)
	p.actions["knock"] = func(string) { a.Knock(app.Door{}) }
	p.actions["shareRoom"] = func(string) { p.share(linkTo("room", a.Status().Code)) }
	onSubmit(root.find("#join-form"), func(code string) { a.Join(code, root.find("#join-nickname").value()) })
	onSubmit(root.find("#lobby-form"), a.EnterRoom)
	root.find("#room-bots").on("change", func(js.Value) { a.ChangeBots() })
}

func (p *Page) showJoining() {
	a, door := p.app, p.section()
	title := "room.join"
	if a.Door.Public {
		title = "start.online"
	}
	door.find("h1").text(p.Text(title))
	door.find("#join-form").show(!a.Connecting())
	door.find("#room-code-field").show(!a.Door.Public).find("input").offer(a.Door.Code)
	door.find("#join-nickname").offer(a.RoomNickname())
	door.find("#join-about").show(a.Door.Public && a.Keeper.Settings.AutoSubmit)
	status := p.Text(a.Door.Trouble)
	if a.Connecting() {
		status = p.Text("room.connecting")
	}
	door.find("#join-status").text(status).flag("data-failed", a.Door.Trouble != "")
	door.find("#play-solo").show(a.Door.Trouble != "")
}

func (p *Page) showLobby() {
	a, lobby, status := p.app, p.section(), p.app.Status()
	if !a.Online() {
		return // between one room and the next, the old invitation stays in place
	}
	p.showChoices()
	link := linkTo("room", status.Code)
	lobby.find("#room-code").text(status.Code)
	lobby.find("#room-link").text(link)
	lobby.find("#room-qr").attr("src", browser.ServerURL(netmgr.InvitationPath(status.Code, pageAddress())))
	lobby.find("#room-people").text(p.Count("network.players", status.Players))
	lobby.find("#room-bots").show(a.HostsAlone())
	lobby.find("#room-bots-shown").text(strconv.Itoa(a.Keeper.Settings.RoomBots))

	playing, enter := a.View.Focus.Own && a.View.Focus.Alive, "start.play"
	if playing {
		enter = "room.return"
	}
	lobby.find("#lobby-nickname").offer(a.RoomNickname()).show(!playing)
	lobby.find("#enter-room").text(p.Text(enter))
	lobby.find("#no-pause").show(playing)
}

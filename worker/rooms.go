//go:build js

package main

import (
	"context"
	"net/url"
	"syscall/js"
	"time"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/room/door"
)

// A room renews its passes every minute. If it does not, it has been reset, and its places are free.
const passLifetime = 3 * time.Minute

// offerRooms gives rooms.js its functions: the lobby's object calls some, and each room's object the other.
func offerRooms(binding js.Value, rooms *door.Door) {
	offer := func(name string, f func(args []js.Value) any) {
		binding.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) }))
	}
	renew := func(ids []string) { rooms.Lobby.Renew(ids, time.Now(), time.Now().Add(-passLifetime)) }

	offer("restoreLobby", func(args []js.Value) any { return rooms.Lobby.Restore([]byte(args[0].String())) == nil })
	offer("saveLobby", func([]js.Value) any { return string(rooms.Lobby.Save()) })
	offer("admit", func(args []js.Value) any {
		target, err := url.Parse(args[0].String())
		if err != nil || !rooms.Welcomes(args[1].String(), target.Host) {
			return map[string]any{"forbidden": map[string]any{"code": string(door.ErrOrigin.Code), "message": door.ErrOrigin.Message}}
		}
		renew(nil)
		pass, refusal := rooms.Admit(target, args[2].String(), time.Now())
		if refusal != "" {
			return map[string]any{"refusal": string(proto.Refusal(refusal))}
		}
		return map[string]any{"pass": pass.ID, "code": string(pass.Code)}
	})
	offer("release", func(args []js.Value) any {
		rooms.Lobby.Release(args[0].String())
		return nil
	})
	offer("renew", func(args []js.Value) any {
		ids := make([]string, len(args))
		for i, id := range args {
			ids[i] = id.String()
		}
		renew(ids)
		return nil
	})
	offer("serve", func(args []js.Value) any {
		s, code, release := listenTo(args[0]), proto.Code(args[1].String()), args[2]
		go rooms.Hall.Serve(context.Background(), s, code, func() { release.Invoke() })
		return nil
	})
}

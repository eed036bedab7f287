//go:build !js

package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"text/tabwriter"
	"time"

	"slitherbloom/internal/api"
)

// queryFlag passes a flag on as the URL parameter of the same name, for the server to check.
func queryFlag(flags *flag.FlagSet, query url.Values, name, usage string) {
	flags.Func(name, usage, func(value string) error {
		query.Set(name, value)
		return nil
	})
}

func listCommand(flags *flag.FlagSet) action {
	server, query := remoteFlag(flags), url.Values{}
	queryFlag(flags, query, "board", "the `board`: easy, normal (the default), hard, daily or online")
	queryFlag(flags, query, "period", "the `period`: today, week or all (the default)")
	queryFlag(flags, query, "day", "an earlier day or week, by its `YYYY-MM-DD`")
	limit := flags.Int("limit", 50, "show at most this `number` of entries")
	banned := flags.Bool("banned", false, "show the banned players instead")

	return func(ctx context.Context, _ string, out io.Writer) error {
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		var err error
		if *banned {
			err = listBans(ctx, server, table)
		} else {
			err = listEntries(ctx, server, query, *limit, table)
		}
		if err != nil {
			return err
		}
		return table.Flush()
	}
}

// Nicknames go last in a line, because their width on a terminal is unknown.
func listEntries(ctx context.Context, server *remote, query url.Values, limit int, table io.Writer) error {
	fmt.Fprintln(table, "RANK\tSCORE\tVERIFIED\tARRIVED (UTC)\tPLAYER\tNICKNAME")
	for {
		var page api.Page
		query.Set("limit", strconv.Itoa(min(limit, api.MaxLimit)))
		if err := server.call(ctx, http.MethodGet, api.PathAdminScores, query, &page); err != nil {
			return err
		}
		for _, e := range page.Entries {
			fmt.Fprintf(table, "%d\t%d\t%t\t%s\t%s\t%s\n", e.Rank, e.Score, e.Verified, timeOf(e.At), e.Player, e.Nickname)
		}
		if limit -= len(page.Entries); limit <= 0 || page.Next == "" {
			return nil
		}
		query.Set("after", page.Next)
	}
}

func listBans(ctx context.Context, server *remote, table io.Writer) error {
	var bans []api.Ban
	err := server.call(ctx, http.MethodGet, api.PathAdminBans, nil, &bans)
	fmt.Fprintln(table, "PLAYER\tNICKNAME")
	for _, ban := range bans {
		fmt.Fprintf(table, "%s\t%s\n", ban.Player, ban.Nickname)
	}
	return err
}

func removeCommand(flags *flag.FlagSet) action {
	query := url.Values{}
	queryFlag(flags, query, "board", "only from this `board`: easy, normal, hard, daily or online")
	return playerCommand(flags, http.MethodDelete, api.PathAdminPlayers, query, "Removed")
}

func banCommand(flags *flag.FlagSet) action {
	return playerCommand(flags, http.MethodPut, api.PathAdminBans, nil, "Banned")
}

func unbanCommand(flags *flag.FlagSet) action {
	return playerCommand(flags, http.MethodDelete, api.PathAdminBans, nil, "Unbanned")
}

func playerCommand(flags *flag.FlagSet, method, path string, query url.Values, done string) action {
	server := remoteFlag(flags)
	return func(ctx context.Context, player string, out io.Writer) error {
		if err := server.call(ctx, method, path+url.PathEscape(player), query, nil); err != nil {
			return err
		}
		fmt.Fprintln(out, done, player)
		return nil
	}
}

func timeOf(unix int64) string { return time.Unix(unix, 0).UTC().Format(time.DateTime) }

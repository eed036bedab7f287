//go:build !js

package main

import (
	"context"
	"encoding/csv"
	"flag"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"slitherbloom/internal/api"
)

func exportCommand(flags *flag.FlagSet) action {
	server := remoteFlag(flags)
	return func(ctx context.Context, _ string, out io.Writer) error {
		file := csv.NewWriter(out)
		rows := [][]string{{"board", "period", "first_day", "player", "nickname", "score", "verified", "arrived_utc"}}
		for after := ""; ; rows = nil {
			var stretch api.Export
			if err := server.call(ctx, http.MethodGet, api.PathAdminExport, url.Values{"after": {after}}, &stretch); err != nil {
				return err
			}
			for _, e := range stretch.Entries {
				rows = append(rows, []string{
					string(e.Board), string(e.Period), e.Day, e.Player, asCellText(e.Nickname),
					strconv.Itoa(e.Score), strconv.FormatBool(e.Verified), timeOf(e.At),
				})
			}
			if err := file.WriteAll(rows); err != nil || stretch.Next == "" {
				return err
			}
			after = stretch.Next
		}
	}
}

// asCellText keeps a spreadsheet from running a nickname as a formula. To undo it, drop one leading apostrophe.
func asCellText(name string) string {
	if strings.IndexAny(name, "=+-@＝＋－＠'") == 0 {
		return "'" + name
	}
	return name
}

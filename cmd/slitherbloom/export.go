//go:build !js

package main

import (
	"context"
	"encoding/csv"
	"flag"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"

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

// In much of Europe a spreadsheet also begins a cell at a semicolon, even one within quotes.
var formulaStart = regexp.MustCompile(`(^|;)([-=+@＝＋－＠'"])`)

// asCellText keeps a spreadsheet from running a nickname as a formula. To undo it, drop one apostrophe from the start
// and after each semicolon.
func asCellText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

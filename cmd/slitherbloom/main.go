//go:build !js

// Command slitherbloom serves the game and its leaderboard, and looks after a leaderboard on either host.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

type command struct {
	name, operand, purpose string
	// define declares the command's flags, and returns what to do once they are parsed.
	define func(*flag.FlagSet) action
}

type action func(ctx context.Context, operand string, out io.Writer) error

var commands = []command{
	{"serve", "", "serve the game and its leaderboard (the default)", serveCommand},
	{"backup", "FILE", "copy the database, even while it is in use", backupCommand},
	{"site", "FOLDER", "write the page out, for a static host", siteCommand},
	{"list", "", "show a board with its player ids, or the banned players", listCommand},
	{"remove", "PLAYER", "delete a player's entries and recordings", removeCommand},
	{"ban", "PLAYER", "delete them, and refuse any more", banCommand},
	{"unban", "PLAYER", "lift a ban", unbanCommand},
	{"export", "", "print every entry as CSV", exportCommand},
	{"version", "", "print the version", versionCommand},
	{"licences", "", "print the licences of what is built in", licencesCommand},
}

func main() {
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := run(ctx, os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "slitherbloom:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		args = append([]string{"serve"}, args...)
	} else if args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
		return run(ctx, args, out)
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		return fmt.Errorf("there is no command %q; try --help", args[0])
	}
	c := commands[i]
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := c.define(flags)

	operands, err := parse(flags, args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		printUsage(out, flags)
		return nil
	case err != nil:
		return fmt.Errorf("%w; try %s --help", err, c.name)
	case c.operand == "" && len(operands) > 0:
		return fmt.Errorf("%s takes only options, and %q is not one; a command goes first", c.name, operands[0])
	case c.operand != "" && len(operands) != 1:
		return fmt.Errorf("%s takes one %s", c.name, c.operand)
	}
	return act(ctx, strings.Join(operands, ""), out)
}

// parse lets flags come after operands as well as before.
func parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return operands, err
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

func printUsage(out io.Writer, flags *flag.FlagSet) {
	fmt.Fprint(out, "Usage: slitherbloom [COMMAND] [OPTIONS]\n\n")
	for _, c := range commands {
		fmt.Fprintf(out, "  %-15s %s\n", c.name+" "+c.operand, c.purpose)
	}
	fmt.Fprintf(out, "\nOptions of %s:\n", flags.Name())
	flags.SetOutput(out)
	flags.PrintDefaults()
}

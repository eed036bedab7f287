// Command sim runs the game with no screen. It builds natively and as wasm.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// command is one thing that sim can do.
type command struct {
	name     string
	operands []string // the names of the arguments that must follow the flags
	summary  string
	// prepare declares the command's flags, and returns what to do once they are parsed.
	prepare func(flags *flag.FlagSet) func(out io.Writer) error
}

var commands = []command{
	{"bench", nil, "time whole ticks, bots included, and print one JSON line", bench},
	{"league", nil, "play the bots against one another on many seeds, and print how each did", playLeague},
	{"play", nil, "let a bot play the person's seat, and write the recording", play},
	{"verify", []string{"FILE"}, "replay a recording, and print its score if it is genuine", verify},
}

// Exit statuses.
const (
	failed  = 1
	misused = 2
)

// usageError is a mistake in the command line that only a command can see.
type usageError struct{ error }

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, out, errOut io.Writer) (status int) {
	if len(args) == 0 {
		listCommands(errOut)
		return misused
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		listCommands(out)
		return 0
	}
	for _, c := range commands {
		if c.name == args[0] {
			return c.run(args[1:], out, errOut)
		}
	}
	fmt.Fprintf(errOut, "sim: there is no command %q\n", args[0])
	listCommands(errOut)
	return misused
}

func listCommands(out io.Writer) {
	fmt.Fprintln(out, "Usage: sim COMMAND [flags]; sim COMMAND --help lists the flags.")
	for _, c := range commands {
		fmt.Fprintf(out, "  %-8s%s\n", c.name, c.summary)
	}
}

func (c command) run(args []string, out, errOut io.Writer) (status int) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := c.prepare(flags)
	err := c.parse(flags, args)
	if err == nil {
		err = act(out)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(out, "sim %s: %s\n", strings.Join(append([]string{c.name}, c.operands...), " "), c.summary)
		flags.SetOutput(out)
		flags.PrintDefaults()
		return 0
	case errors.As(err, &usageError{}):
		fmt.Fprintf(errOut, "sim %s: %v (see sim %[1]s --help)\n", c.name, err)
		return misused
	}
	fmt.Fprintf(errOut, "sim %s: %v\n", c.name, err)
	return failed
}

func (c command) parse(flags *flag.FlagSet, args []string) error {
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return err
	case err != nil:
		return usageError{err}
	case flags.NArg() < len(c.operands):
		return usageError{fmt.Errorf("%s is missing", c.operands[flags.NArg()])}
	case flags.NArg() > len(c.operands):
		return usageError{fmt.Errorf("unexpected argument %q", flags.Arg(len(c.operands)))}
	}
	return nil
}

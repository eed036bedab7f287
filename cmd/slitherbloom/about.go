//go:build !js

package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"slitherbloom"
)

// version is set by scripts/build.sh. Without it, the version is the one that Go took from the checkout.
var version string

func versionCommand(*flag.FlagSet) action {
	return func(_ context.Context, _ string, out io.Writer) error {
		name := version
		if build, ok := debug.ReadBuildInfo(); ok && name == "" {
			name = build.Main.Version
		}
		_, err := fmt.Fprintf(out, "slitherbloom %s (%s, %s/%s)\n", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return err
	}
}

func licencesCommand(*flag.FlagSet) action {
	return func(ctx context.Context, _ string, out io.Writer) error {
		text, err := slitherbloom.Licences(ctx)
		if err == nil {
			_, err = out.Write(text)
		}
		return err
	}
}

// Command slitherbloom serves the game and its leaderboard.
package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"slitherbloom"
)

func main() {
	if err := serve(); err != nil {
		fmt.Fprintln(os.Stderr, "slitherbloom:", err)
		os.Exit(1)
	}
}

func serve() error {
	addr := flag.String("addr", "127.0.0.1:8080", "address to listen on")
	flag.String("db", "slitherbloom.db", "SQLite file of the leaderboard")
	flag.Parse()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	files, err := slitherbloom.Site(context.Background())
	if err != nil {
		return err
	}
	server := http.Server{Handler: files.Handler(), ReadHeaderTimeout: 10 * time.Second}
	fmt.Printf("Slither Bloom is at http://%s/\n", listener.Addr())
	return server.Serve(listener)
}

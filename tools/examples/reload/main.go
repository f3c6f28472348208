// Reload says of each host name on standard input whether a blocklist has it, or a domain above it.
// The list is a file, which may be baked again while the program runs. A damaged one leaves the old list in use.
//
//	lexbake generate hosts.txt -o hosts.dawg --lang bin --column 2 --comment "#" --ignore-ascii-case
//	go run ./tools/examples/reload hosts.dawg
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"sync/atomic"
	"time"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A blocklist may be asked by many goroutines while one reloads it.
type blocklist struct {
	path  string
	hosts atomic.Pointer[dawg.Dict]
}

func (b *blocklist) reload() error {
	data, err := os.ReadFile(b.path)
	if err != nil {
		return err
	}
	hosts, err := dawg.Load(string(data))
	if err == nil {
		b.hosts.Store(hosts)
	}
	return err
}

func (b *blocklist) blocks(host string) bool {
	_, ok := b.hosts.Load().MatchSuffix(host, '.')
	return ok
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: reload FILE.dawg")
	}
	list := &blocklist{path: os.Args[1]}
	if err := list.reload(); err != nil {
		log.Fatal(err)
	}
	go func() {
		for range time.Tick(5 * time.Second) {
			if err := list.reload(); err != nil {
				log.Print(err)
			}
		}
	}()
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		fmt.Println(in.Text(), list.blocks(in.Text()))
	}
}

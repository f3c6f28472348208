// Web writes the page for players as static files, and can serve them on loopback.
// Run it in a clone, with "make web" or "make serve".
//
// It repacks the shipped tables as compact, and compiles ./worker with those. The worker puts the
// page's questions to internal/ask, where russian.txt translates the messages. The folder page has plain
// modules, served as they are written, with types in JSDoc: document.js has a document and its steps,
// library.js stores them, and screens has a file for each screen.
//
// The tests in the folder browser use WebDriver, compare with "lexsolve --json" and run axe-core.
// They need Node 20.19 or later, npm and openssl, and on the path:
//
//	make test-web-chromium   chromium or its headless shell, and chromedriver
//	make test-web-firefox    firefox-esr or firefox, and geckodriver, which conda-forge has
//	make test-web-webkit     WebKitWebDriver and xvfb-run
//
// CI runs every test in Chromium, and in the others those of storage, files and the keyboard. Only Chromium can
// run the tests of a phone's screen and keyboard, printing, axe-core and a word list that the storage has no
// room for. WebKit's driver opens only private windows, whose caches may empty when a page goes. So
// WebKit skips the tests of use offline, of updates, and of lists that an earlier release cached.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("web: ")
	folder := flag.String("o", "dist/web", "write the files into `folder`")
	port := flag.String("serve", "", "then serve them on this `port` of 127.0.0.1; 0 is any free one")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q", flag.Arg(0))
	}
	files, err := build()
	if err == nil {
		err = write(*folder, files)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("wrote %d files to %s\n", len(files), *folder)
	if *port != "" {
		log.Fatal(serve(*folder, *port))
	}
}

func serve(folder, port string) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port, as in make serve PORT=8081", err)
	}
	fmt.Printf("open http://%s/ in a browser; Ctrl-C stops the server\n", listener.Addr())
	files := http.FileServer(http.Dir(folder))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	}))
}

// Web writes the page for players as static files, and can serve them on loopback.
// Run it in a clone, with "make web" or "make serve".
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

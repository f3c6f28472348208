module github.com/lexbake/lexbake/tools/bench

go 1.26.0

require (
	github.com/blevesearch/vellum v1.2.1
	github.com/google/go-cmp v0.7.0
	github.com/lexbake/lexbake v0.0.0
	golang.org/x/net v0.64.0
)

require (
	github.com/bits-and-blooms/bitset v1.24.2 // indirect
	github.com/blevesearch/mmap-go v1.2.0 // indirect
	github.com/dave/jennifer v1.7.1 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/lexbake/lexbake => ../..

// Package ctest compiles the headers of "lexbake generate --lang c", and holds
// them to the Go reader: on this computer under the sanitizers, on a big-endian
// processor, and on the two devices of ../c.
//
// It needs compilers and emulators, so it runs only with -need-tools, as "make test-c" gives it.
package ctest

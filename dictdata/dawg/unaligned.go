//go:build 386 || amd64 || arm64 || wasm

package dawg

// readsUnaligned says that the processor can load a number from any address.
const readsUnaligned = true

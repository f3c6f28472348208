//go:build !(386 || amd64 || arm64 || wasm)

package dawg

const readsUnaligned = false

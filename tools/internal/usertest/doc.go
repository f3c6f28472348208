// Package usertest has only tests. They use Lexbake from outside its checkout,
// as a user does: they get or install it with the go command, bake lists in
// other modules, and run what comes out.
//
// The checkout is served as a release from a folder, and its dependencies from
// the module cache, so the tests need no network.
package usertest

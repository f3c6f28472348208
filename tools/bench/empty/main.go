// Empty is the least that a Go program can do: the yardstick for start-up.
package main

func main() {}

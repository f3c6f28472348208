package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A contender does a job once, and returns its answer and the time that counts.
type contender struct {
	name string
	run  func() (answer string, took time.Duration, err error)
}

// A clock says which time of a process counts.
type clock bool

const cpuTime, wallTime clock = false, true

// process is a contender that runs a program, with a file, if named, as input.
func process(name string, c clock, input string, args ...string) contender {
	return contender{name, func() (string, time.Duration, error) {
		var stdout, stderr bytes.Buffer
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Stdout, cmd.Stderr = &stdout, &stderr
		if input != "" {
			f, err := os.Open(input)
			if err != nil {
				return "", 0, err
			}
			defer f.Close()
			cmd.Stdin = f
		}
		start := time.Now()
		if err := cmd.Run(); err != nil {
			return "", 0, fmt.Errorf("%s: %w: %s", cmd, err, &stderr)
		}
		took := time.Since(start)
		if c == cpuTime {
			took = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		}
		return stdout.String(), took, nil
	}}
}

// selfTimed is a contender that runs a program whose last line is the nanoseconds that count.
func selfTimed(name, input string, args ...string) contender {
	return contender{name, func() (string, time.Duration, error) {
		output, _, err := process(name, wallTime, input, args...).run()
		if err != nil {
			return "", 0, err
		}
		last := strings.LastIndexByte(strings.TrimSpace(output), '\n') + 1
		ns, err := strconv.ParseInt(strings.TrimSpace(output[last:]), 10, 64)
		return output[:last], time.Duration(ns), err
	}}
}

// call is a contender that runs a function, by the wall clock.
func call(name string, f func() (string, error)) contender {
	return contender{name, func() (string, time.Duration, error) {
		start := time.Now()
		answer, err := f()
		return answer, time.Since(start), err
	}}
}

// slowRace is how long a race runs before it starts no further round.
const slowRace = 25 * time.Second

// race returns each contender's best time, or an error if any two answers differ.
func race(rounds int, contenders ...contender) ([]time.Duration, error) {
	best := make([]time.Duration, len(contenders))
	var want string
	for round, start := 0, time.Now(); round == 0 || round < rounds && time.Since(start) < slowRace; round++ {
		for i, c := range contenders {
			answer, took, err := c.run()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			if answer = strings.TrimSpace(answer); round == 0 && i == 0 {
				want = answer
			} else if answer != want {
				return nil, fmt.Errorf("%s and %s disagree: %s", contenders[0].name, c.name, difference(want, answer))
			}
			if round == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best, nil
}

func difference(x, y string) string {
	xs, ys := strings.Split(x, "\n"), strings.Split(y, "\n")
	for i := range min(len(xs), len(ys)) {
		if xs[i] != ys[i] {
			return fmt.Sprintf("line %d is %.60q and %.60q", i+1, xs[i], ys[i])
		}
	}
	return fmt.Sprintf("%d lines and %d", len(xs), len(ys))
}

// row races the contenders and prints their times for one of n items, each
// with its ratio to the first.
func row(label string, rounds, n int, contenders ...contender) ([]time.Duration, error) {
	times, err := race(rounds, contenders...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", label, err)
	}
	fmt.Printf("  %-28s", label)
	for i, c := range contenders {
		fmt.Printf("  %s %s", c.name, format(times[i].Seconds()/float64(n)))
		if i > 0 {
			fmt.Printf(" (%.2fx)", float64(times[i])/float64(times[0]))
		}
	}
	fmt.Println()
	return times, nil
}

func format(seconds float64) string {
	for _, unit := range []string{"s", "ms", "µs"} {
		if seconds >= 1 {
			return fmt.Sprintf("%.3g %s", seconds, unit)
		}
		seconds *= 1000
	}
	return fmt.Sprintf("%.3g ns", seconds)
}

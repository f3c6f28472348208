package magic

import (
	"context"
	"runtime"
)

// A shortage is the set of budgets that ran out.
type shortage uint8

const (
	ofSteps shortage = 1 << iota
	ofMemory
)

func (s shortage) Unwrap() error { return ErrBudget }

func (s shortage) Error() string {
	switch s {
	case ofSteps:
		return "over the budget of steps"
	case ofMemory:
		return "over the budget of memory"
	}
	return "over the budget of steps by one method, and of memory by the other"
}

// A search checks its context and lets its rival run once a turn. A short turn is about a
// tenth of a millisecond.
const (
	shortTurn = 1 << 14
	longTurn  = 16 * shortTurn
)

// patience is the steps after which a search loses its long turns: it was
// expected to have won by now.
const patience = 1 << 27

// A meter holds one search to its budget. Once err is set, the search must
// unwind and its result means nothing.
type meter struct {
	ctx      context.Context
	maxSteps int64
	maxBytes int64
	turn     int64         // in steps
	cores    chan struct{} // holds a token for each running search; nil if there is no rival

	steps   int64
	turnEnd int64
	err     error
}

// spend charges for work and reports whether the search may go on.
func (m *meter) spend(steps int) bool {
	m.steps += int64(steps)
	return m.steps < m.turnEnd || m.nextTurn()
}

func (m *meter) nextTurn() bool {
	if m.err != nil {
		return false
	}
	if m.steps > m.maxSteps {
		return m.fail(ofSteps)
	}
	if m.cores != nil {
		// WebAssembly never interrupts a goroutine, so without this a rival would not even start.
		runtime.Gosched()
		<-m.cores // a waiting rival takes the core
		m.cores <- struct{}{}
	}
	if err := m.ctx.Err(); err != nil {
		return m.fail(err)
	}
	if m.steps > patience {
		m.turn = shortTurn
	}
	m.turnEnd = m.steps + min(m.turn, m.maxSteps-m.steps)
	return true
}

// hold reports whether the search may go on with tables of this size.
func (m *meter) hold(bytes int64) bool {
	return bytes <= m.maxBytes || m.fail(ofMemory)
}

func (m *meter) fail(err error) bool {
	if m.err == nil {
		m.err = err
	}
	m.turnEnd = 0
	return false
}

package work

import (
	"errors"
	"time"
)

// ErrCheckpoint is wrapped by the error for a checkpoint that a search cannot go on from.
var ErrCheckpoint = errors.New("cannot resume")

// The gap between saves starts short and doubles, so that a short search is saved too.
const (
	firstSaveGap = 50 * time.Millisecond
	lastSaveGap  = 2 * time.Second
)

// A Saver hands a search's checkpoints to Save, if that is not nil, until it fails.
type Saver struct {
	Save   func(checkpoint []byte) error
	Encode func() []byte
	Err    error

	saved time.Time
	gap   time.Duration
}

// Now saves a checkpoint, and returns Err.
func (s *Saver) Now() error {
	if s.Save != nil && s.Err == nil {
		s.Err = s.Save(s.Encode())
		s.saved, s.gap = time.Now(), min(max(2*s.gap, firstSaveGap), lastSaveGap)
	}
	return s.Err
}

// IfDue is Now, unless the last checkpoint is recent.
func (s *Saver) IfDue() error {
	if s.Save != nil && time.Since(s.saved) >= s.gap {
		return s.Now()
	}
	return s.Err
}

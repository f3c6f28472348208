package solvecli

import (
	"fmt"
	"strings"
	"time"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// showProgress draws a progress line, if one is due and standard error is a terminal.
func (r *run) showProgress(line func() string) {
	if now := time.Now(); now.After(r.progressDue) {
		r.progressDue = now.Add(progressGap)
		r.progressShown = cmdline.Status(r.c, line())
	}
}

func (r *run) clearProgress() {
	if r.progressShown {
		r.progressShown = !cmdline.Status(r.c, "")
	}
}

func progressBar(done, total int) string {
	const width = 24
	full := int(width * int64(done) / int64(max(total, 1)))
	return fmt.Sprintf("[%s%s] %s", strings.Repeat("#", full), strings.Repeat("-", width-full), percent(done, total))
}

func percent(done, total int) string {
	return fmt.Sprintf("%d%%", 100*int64(done)/int64(max(total, 1)))
}

func timeLeft(hours float64) string {
	switch {
	case hours > 2*24*365:
		return fmt.Sprintf("about %.0f years are left, which is far out of reach", hours/24/365)
	case hours > 30*24:
		return fmt.Sprintf("about %.0f days are left, which is out of reach for one machine", hours/24)
	case hours > 48:
		return fmt.Sprintf("about %.0f days are left", hours/24)
	}
	return fmt.Sprintf("about %v left", max(time.Duration(hours*float64(time.Hour)).Round(time.Second), time.Second))
}

// A rectBar is a search's progress through one shape.
type rectBar struct {
	first, last answer.RectProgress
	began       time.Time
}

func (b *rectBar) update(p answer.RectProgress) {
	if p.Size != b.last.Size || p.Done < b.last.Done {
		b.first, b.began = p, time.Now()
	}
	b.last = p
}

// line estimates by the rate since this run began the shape, so that work from
// a checkpoint does not count as speed.
func (b *rectBar) line(elapsed time.Duration) string {
	p := b.last
	line := fmt.Sprintf("%v %s", p.Size, progressBar(p.Done, p.Total))
	if done := p.Done - b.first.Done; done > 0 && elapsed >= progressGap {
		line += ", " + timeLeft(elapsed.Hours()*float64(p.Total-p.Done)/float64(done))
	}
	return line
}

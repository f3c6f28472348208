package work

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"iter"
	"strings"
)

// A Shard is part Index of a search that is split into Count parts, with Index from 1.
type Shard struct{ Index, Count int }

// Check refuses a shard that no search has.
func (s Shard) Check() error {
	if s.Index < 1 || s.Index > s.Count {
		return fmt.Errorf("there is no shard %d/%d: the shards of N parts are 1/N to N/N", s.Index, s.Count)
	}
	return nil
}

// Has reports whether a unit is the shard's. Units are dealt to the shards in turn.
func (s Shard) Has(unit int) bool { return unit%s.Count == s.Index-1 }

// A Checkpoint, format 1, is lines of UTF-8 text, each ended by \n:
//
//	lexbake rect checkpoint 1
//	dictionary 173528 words 5b0f1c3e9a7d2468
//	question largest shard 2/4
//	(the puzzle's own lines)
//	checksum 0123456789abcdef
//
// The dictionary line has the hash of all the words in order, each followed by
// \n, and the last line the hash of every byte before it. Both are 64-bit FNV-1a.
//
// Format 2 is the same, with a [Vocabulary] after the puzzle's own lines.
type Checkpoint struct {
	Puzzle, Dictionary, Question string
	Lines                        []string
	Vocabulary                   *Vocabulary // nil in format 1
}

// FirstOwnLine is the number of the line that holds Lines[0].
const FirstOwnLine = 4

// Fingerprint returns a checkpoint's Dictionary for sorted words.
func Fingerprint(words iter.Seq[string]) string {
	hash, n := fnv.New64a(), 0
	var line []byte
	for word := range words {
		line, n = append(append(line[:0], word...), '\n'), n+1
		hash.Write(line)
	}
	return fmt.Sprintf("%d words %016x", n, hash.Sum64())
}

func checksumLine(body []byte) string {
	hash := fnv.New64a()
	hash.Write(body)
	return fmt.Sprintf("checksum %016x\n", hash.Sum64())
}

// Encode returns c as a file.
func (c Checkpoint) Encode() []byte {
	version := 1
	if c.Vocabulary != nil {
		version = 2
	}
	text := fmt.Appendf(nil, "lexbake %s checkpoint %d\ndictionary %s\nquestion %s\n", c.Puzzle, version, c.Dictionary, c.Question)
	for _, line := range c.Lines {
		text = append(append(text, line...), '\n')
	}
	if c.Vocabulary != nil {
		text = append(text, c.Vocabulary.encode()...)
	}
	return append(text, checksumLine(text)...)
}

// ParseCheckpoint reads a checkpoint of a puzzle.
func ParseCheckpoint(puzzle string, data []byte) (c Checkpoint, err error) {
	first, _, _ := bytes.Cut(data, []byte("\n"))
	found, ok := bytes.CutPrefix(first, []byte("lexbake "+puzzle+" checkpoint "))
	if !ok {
		return c, errors.New("it is not a checkpoint")
	}
	if string(found) != "1" && string(found) != "2" {
		return c, fmt.Errorf("it is a checkpoint of format %.20q, and this release reads formats 1 and 2", found)
	}
	body := data[:bytes.LastIndexByte(data[:len(data)-1], '\n')+1]
	lines := strings.Split(strings.TrimSuffix(string(body), "\n"), "\n")
	if string(data[len(body):]) != checksumLine(body) || len(lines) < 3 {
		return c, errors.New("it is damaged: its checksum does not match")
	}
	if c.Dictionary, ok = strings.CutPrefix(lines[1], "dictionary "); !ok {
		return c, errors.New("it is damaged at line 2")
	}
	if c.Question, ok = strings.CutPrefix(lines[2], "question "); !ok {
		return c, errors.New("it is damaged at line 3")
	}
	c.Puzzle, c.Lines = puzzle, lines[3:]
	if string(found) == "2" {
		own := len(c.Lines) - vocabularyLines
		if ok = own >= 0; ok {
			c.Vocabulary, ok = parseVocabulary(c.Lines[own:])
		}
		if !ok {
			return c, errors.New("it is damaged in its list of words")
		}
		c.Lines = c.Lines[:own]
	}
	return c, nil
}

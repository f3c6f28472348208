package crossword

// An Across Lite .puz file is, with numbers of 16 bits and the low byte first:
//
//	a header of 52 bytes
//	the solution, a byte a cell, with . for a block; then a solver's letters in the same way
//	the title, the author, the copyright, the clues and the notes, each ended by a zero byte
//	sections: a name of 4 bytes, a length, a checksum, the data and a zero byte
//
// The clues go by number, and across before down. Text is Windows-1252, and UTF-8 from version 2 on.

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/message"
)

const puzMagic = "ACROSS&DOWN\x00"

// The places in the header.
const (
	puzChecksum      = 0x00 // of the size, the grids and the texts
	puzSizeChecksum  = 0x0E
	puzMaskedSums    = 0x10 // the low bytes of four checksums, and then their high bytes
	puzVersion       = 0x18
	puzWidth         = 0x2C // the size starts here
	puzHeight        = 0x2D
	puzClueCount     = 0x2E
	puzKind          = 0x30
	puzIsScrambled   = 0x32
	puzHeaderBytes   = 0x34
	puzChecksumsMask = "ICHEATED"
)

// The sections.
const (
	puzRebusCells = "GRBS" // a byte a cell: 0, or 1 more than its key in the table
	puzRebusTable = "RTBL" // such as " 0:HEART; 1:DIAMOND;"
	puzFlags      = "GEXT" // a byte a cell
	puzSetAside   = "LXSA" // our own: the stale clues, as in an ipuz file
	puzCircled    = 0x80
)

// IsPUZ reports whether a file is an Across Lite .puz file, and so must not be decoded as text.
func IsPUZ(file string) bool { return strings.Contains(file, puzMagic) }

// A puzFile is the parts of a file that its checksums cover.
type puzFile struct {
	header, solution, progress []byte
	texts                      [][]byte // the title, the author, the copyright, the clues and the notes
}

func checksum(sum uint16, parts ...[]byte) uint16 {
	for _, b := range bytes.Join(parts, nil) {
		sum = (sum>>1 | sum<<15) + uint16(b)
	}
	return sum
}

// sealed returns the header with its checksums.
func (f puzFile) sealed() []byte {
	var texts []byte
	for i, text := range f.texts {
		isNotes := i == len(f.texts)-1
		if len(text) == 0 || isNotes && string(f.header[puzVersion:][:3]) < "1.3" {
			continue
		}
		if texts = append(texts, text...); i < 3 || isNotes { // a clue counts without its zero byte
			texts = append(texts, 0)
		}
	}
	header, parts := slices.Clone(f.header), [][]byte{f.header[puzWidth:], f.solution, f.progress, texts}
	binary.LittleEndian.PutUint16(header[puzChecksum:], checksum(0, parts...))
	binary.LittleEndian.PutUint16(header[puzSizeChecksum:], checksum(0, parts[0]))
	for i, part := range parts {
		sum := checksum(0, part)
		header[puzMaskedSums+i], header[puzMaskedSums+4+i] = puzChecksumsMask[i]^byte(sum), puzChecksumsMask[4+i]^byte(sum>>8)
	}
	return header
}

// splitPUZ returns a file's parts and sections, once their checksums hold.
func splitPUZ(file string) (f puzFile, sections map[string][]byte, err error) {
	errCut := message.Errorf("the file is cut short")
	start := strings.Index(file, puzMagic) - 2 // some files have a preamble
	if start < 0 || len(file) < start+puzHeaderBytes {
		return f, nil, errCut
	}
	data := []byte(file[start:])
	f.header, data = data[:puzHeaderBytes], data[puzHeaderBytes:]
	cells := int(f.header[puzWidth]) * int(f.header[puzHeight])
	if len(data) < 2*cells {
		return f, nil, errCut
	}
	f.solution, f.progress, data = data[:cells], data[cells:2*cells], data[2*cells:]
	for left := 4 + int(binary.LittleEndian.Uint16(f.header[puzClueCount:])); left > 0; left-- {
		text, rest, ok := bytes.Cut(data, []byte{0})
		if !ok && (left > 1 || len(text) > 0) { // some old files end before their notes
			return f, nil, errCut
		}
		f.texts, data = append(f.texts, text), rest
	}
	if !bytes.Equal(f.sealed(), f.header) {
		return f, nil, message.Errorf("the file is damaged: its checksums are wrong")
	}
	sections = map[string][]byte{}
	for len(bytes.Trim(data, "\x00\r\n \x1a")) > 0 {
		if len(data) < 8 || len(data) < 8+int(binary.LittleEndian.Uint16(data[4:])) {
			return f, nil, errCut
		}
		name, body := string(data[:4]), data[8:][:binary.LittleEndian.Uint16(data[4:])]
		if checksum(0, body) != binary.LittleEndian.Uint16(data[6:]) || (name == puzRebusCells || name == puzFlags) && len(body) != cells {
			return f, nil, message.Errorf("the file is damaged in its section %q", name)
		}
		sections[name], data = body, data[min(9+len(body), len(data)):]
	}
	return f, sections, nil
}

func parsePUZ(file string) (*Puzzle, error) {
	f, sections, err := splitPUZ(file)
	if err != nil {
		return nil, err
	} else if f.header[puzIsScrambled] != 0 {
		return nil, message.Errorf("its solution is locked with a key, or left out; unlock it in the program that made it")
	}
	decodeText := func(text []byte) string {
		if f.header[puzVersion] < '2' {
			text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte has a meaning
		}
		return string(text)
	}
	rebus := map[int]string{}
	for item := range strings.SplitSeq(decodeText(sections[puzRebusTable]), ";") {
		key, letters, _ := strings.Cut(item, ":")
		if n, err := strconv.Atoi(strings.TrimSpace(key)); err == nil {
			rebus[n+1] = letters
		}
	}
	g, width := make(Grid, f.header[puzHeight]), int(f.header[puzWidth])
	for i, b := range f.solution {
		cell := Cell{Text: cmp.Or(cellText(string(charmap.Windows1252.DecodeByte(b))), Free)}
		if keys := sections[puzRebusCells]; b == '.' || b == ':' { // a diagramless puzzle has the second
			cell.Text = Block
		} else if keys != nil && rebus[int(keys[i])] != "" {
			cell.Text = cellText(rebus[int(keys[i])])
		} else if b == '-' {
			cell.Text = Free
		}
		cell.Circled = sections[puzFlags] != nil && sections[puzFlags][i]&puzCircled != 0
		g[i/width] = append(g[i/width], cell)
	}
	entries, clues := inPUZOrder(g), f.texts[3:len(f.texts)-1]
	if err := g.check(); err != nil {
		return nil, err
	} else if len(entries) != len(clues) {
		return nil, message.Errorf("it has %d clues for %d entries", len(clues), len(entries))
	}
	text := Text{decodeText(f.texts[0]), decodeText(f.texts[1]), decodeText(f.texts[2]), decodeText(f.texts[len(f.texts)-1]), map[Entry]string{}}
	for i, e := range entries {
		text.Clues[e] = decodeText(clues[i])
	}
	bare := new(Puzzle)
	if setAside := sections[puzSetAside]; json.Valid(setAside) {
		bare.file.fields = object{setAsideField: setAside}
	}
	p, err := bare.Edited(g, text)
	if err == nil {
		p.source = file
	}
	return p, err
}

func inPUZOrder(g Grid) []Entry {
	return slices.SortedStableFunc(slices.Values(g.Entries()), func(a, b Entry) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
}

// PUZ returns the puzzle as an Across Lite .puz file. That holds letters, circles, clues, title, author, copyright and notes,
// as plain text and with the usual numbers. It cannot hold bars. A letter outside A to Z is written as a rebus.
func (p *Puzzle) PUZ() ([]byte, error) {
	if err := p.Grid.check(); err != nil {
		return nil, err
	} else if p.isUnchanged() && IsPUZ(p.source) {
		return []byte(p.source), nil
	}
	f, sections, err := puzCells(p.Grid)
	if err != nil {
		return nil, err
	}
	text, entries := p.Text(), inPUZOrder(p.Grid)
	texts := []string{text.Title, text.Author, text.Copyright}
	for _, e := range entries {
		texts = append(texts, text.Clues[e])
	}
	texts = append(texts, text.Notes, string(sections[puzRebusTable]))

	version, encoder := "1.3", charmap.Windows1252.NewEncoder()
	if strings.ContainsFunc(strings.Join(texts, ""), func(r rune) bool { return r > 0xFF || 0x80 <= r && r < 0xA0 }) {
		version = "2.0" // readers agree on version 1 only as far as Latin-1 goes
	}
	for _, text := range texts {
		if text = strings.ReplaceAll(text, "\x00", ""); version == "1.3" {
			text, _ = encoder.String(text)
		}
		f.texts = append(f.texts, []byte(text))
	}
	f.texts, sections[puzRebusTable] = f.texts[:len(texts)-1], f.texts[len(texts)-1]
	if stale := slices.Concat(p.file.setAside, p.StaleClues()); stale != nil {
		sections[puzSetAside] = encode(stale)
	}

	f.header = make([]byte, puzHeaderBytes)
	copy(f.header[2:], puzMagic)
	copy(f.header[puzVersion:], version)
	f.header[puzWidth], f.header[puzHeight], f.header[puzKind] = byte(len(p.Grid[0])), byte(len(p.Grid)), 1
	binary.LittleEndian.PutUint16(f.header[puzClueCount:], uint16(len(entries)))
	file := slices.Concat(f.sealed(), f.solution, f.progress, bytes.Join(f.texts, []byte{0}), []byte{0})
	for _, name := range []string{puzRebusCells, puzRebusTable, puzFlags, puzSetAside} {
		if body := sections[name]; len(body) > 0xFFFF {
			return nil, message.Errorf("the puzzle has more than a .puz file can hold; save it as ipuz")
		} else if len(bytes.Trim(body, "\x00")) > 0 {
			file = binary.LittleEndian.AppendUint16(append(file, name...), uint16(len(body)))
			file = append(append(binary.LittleEndian.AppendUint16(file, checksum(0, body)), body...), 0)
		}
	}
	return file, nil
}

// puzCells returns the grids of a file, and the sections about its cells. The rebus table is in UTF-8.
func puzCells(g Grid) (f puzFile, sections map[string][]byte, err error) {
	sections = map[string][]byte{}
	var rebuses []string
	for _, cell := range slices.Concat(g...) {
		letters, solved, progress, key, flags := cell.Capitals(), byte('-'), byte('-'), 0, byte(0)
		switch {
		case cell.BarRight || cell.BarBelow:
			return f, nil, message.Errorf("a .puz file cannot hold bars; save the puzzle as ipuz")
		case cell.Text == Block:
			solved, progress = '.', '.'
		case cell.Text != Free:
			if solved = norm.NFD.String(letters)[0]; solved >= utf8.RuneSelf || strings.Contains(".:-", string(rune(solved))) {
				solved = 'X'
			}
			if letters = strings.ReplaceAll(letters, ";", "；"); letters != string(rune(solved)) && !slices.Contains(rebuses, letters) {
				sections[puzRebusTable] = fmt.Appendf(sections[puzRebusTable], "%2d:%s;", len(rebuses), letters)
				rebuses = append(rebuses, letters)
			}
			key = 1 + slices.Index(rebuses, letters)
		}
		if len(rebuses) > 100 {
			return f, nil, message.Errorf("the puzzle has more than a .puz file can hold; save it as ipuz")
		} else if cell.Circled {
			flags = puzCircled
		}
		f.solution, f.progress = append(f.solution, solved), append(f.progress, progress)
		sections[puzRebusCells], sections[puzFlags] = append(sections[puzRebusCells], byte(key)), append(sections[puzFlags], flags)
	}
	return f, sections, nil
}

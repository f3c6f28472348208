package scrabble

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A twin answers by brute force from a plain list of words. It knows no
// automaton, index, anchor or mask.
type twin struct {
	rules   *Rules
	points  map[rune]int
	playsAs map[rune]string     // letters that play as other tiles
	joined  *strings.Replacer   // turns the letters of a longer tile into one private character
	tileOf  map[rune]rune       // by that character
	words   map[string][]string // by the letters as played: the list's words, sorted
}

func newTwin(words []string, rules *Rules) *twin {
	t := &twin{rules: rules, points: map[rune]int{}, playsAs: map[rune]string{}, tileOf: map[rune]rune{}, words: map[string][]string{}}
	tiles, pairs := rules.tiles.set(), []string(nil)
	for _, letters := range []int{3, 2, 1} { // the longest tile wins
		for i, k := range tiles.Kinds {
			if t.points[k.Letter] = k.Points; letters > 1 && len([]rune(Letters(k.Letter))) == letters {
				pairs, t.tileOf[0xE000+rune(i)] = append(pairs, Letters(k.Letter), string(0xE000+rune(i))), k.Letter
			}
		}
	}
	t.joined = strings.NewReplacer(pairs...)
	for _, s := range tiles.Spellings {
		for _, k := range s.Kinds {
			t.playsAs[s.Letter] += string(tiles.Kinds[k].Letter)
		}
	}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		played := t.played(word)
		if !slices.ContainsFunc(t.tiles(played), func(r rune) bool { _, ok := t.points[r]; return !ok }) {
			t.words[played] = append(t.words[played], word)
		}
	}
	return t
}

// played returns a character for each tile of a word.
func (t *twin) played(word string) string {
	var played strings.Builder
	for _, r := range word {
		played.WriteString(cmp.Or(t.playsAs[r], string(r)))
	}
	return t.joined.Replace(played.String())
}

// tiles returns the tiles of what played returns.
func (t *twin) tiles(played string) (tiles []rune) {
	for _, r := range played {
		tiles = append(tiles, cmp.Or(t.tileOf[r], r))
	}
	return tiles
}

// rack returns a character for each tile of a typed rack.
func (t *twin) rack(typed string) string {
	for r, tile := range t.tileOf {
		typed = strings.ReplaceAll(typed, "["+Letters(tile)+"]", string(r))
	}
	return typed
}

// plays returns the tile that a tile plays as.
func (t *twin) plays(tile rune) rune {
	if other := []rune(t.playsAs[tile]); len(other) == 1 {
		return other[0]
	}
	return tile
}

// lay calls visit with each distinct way to lay letters from the rack.
func (t *twin) lay(letters []rune, rack string, laid []Square, visit func([]Square)) {
	if len(letters) == 0 {
		visit(laid)
		return
	}
	for i, tile := range rack {
		if strings.IndexRune(rack, tile) < i {
			continue
		}
		rest := strings.Replace(rack, string(tile), "", 1)
		if tile == '?' {
			t.lay(letters[1:], rest, append(laid, Square{Letter: letters[0], Blank: true}), visit)
		} else if tile = cmp.Or(t.tileOf[tile], tile); t.plays(tile) == letters[0] {
			t.lay(letters[1:], rest, append(laid, Square{Letter: tile}), visit)
		}
	}
}

func (t *twin) value(s Square) int {
	if s.Blank {
		return 0
	}
	return t.points[s.Letter]
}

// rackWords returns each word's best score.
func (t *twin) rackWords(rack string) map[string]int {
	best := map[string]int{}
	for played, words := range t.words {
		t.lay(t.tiles(played), t.rack(rack), nil, func(laid []Square) {
			score := 0
			for _, s := range laid {
				score += t.value(s)
			}
			for _, word := range words {
				if len(laid) > 1 {
					best[word] = max(best[word], score)
				}
			}
		})
	}
	return best
}

// moves tries every word on every square in both directions, and sorts as Moves says that it does.
func (t *twin) moves(board Grid, rack string) []Move {
	found, side, standing := map[string]Move{}, len(board), t.wordsOn(board)
	for _, step := range [][2]int{{1, 0}, {0, 1}} { // across comes last, so that it wins a single tile
		for played := range t.words {
			word := t.tiles(played)
			for i := range side * side {
				squares, letters := t.fit(board, word, i/side, i%side, step)
				if len(letters) == 0 || len(word) < 2 {
					continue
				}
				t.lay(letters, t.rack(rack), nil, func(laid []Square) {
					m := Move{Word: t.words[played][0], Row: i / side, Col: i % side, Down: step[0] == 1}
					for j, s := range laid {
						m.Placed = append(m.Placed, Placement{Row: squares[j][0], Col: squares[j][1], Square: s})
					}
					if score, legal := t.judge(board, board.After(m), m.Placed, standing); legal {
						m.Score = score
						found[fmt.Sprintf("%d", placedNumbers(m))] = m
					}
				})
			}
		}
	}
	one := map[bool]int{true: 1}
	byLetters := func(a, b rune) int { return strings.Compare(Letters(a), Letters(b)) }
	return slices.SortedFunc(maps.Values(found), func(a, b Move) int {
		if a.Score != b.Score {
			return b.Score - a.Score
		}
		place := cmp.Or(a.Row-b.Row, a.Col-b.Col)
		if a.Down {
			place = cmp.Or(a.Col-b.Col, a.Row-b.Row)
		}
		return cmp.Or(slices.CompareFunc(t.tiles(t.played(a.Word)), t.tiles(t.played(b.Word)), byLetters), one[a.Down]-one[b.Down], place,
			slices.CompareFunc(a.Placed, b.Placed, func(p, q Placement) int { return cmp.Or(one[p.Blank]-one[q.Blank], byLetters(p.Letter, q.Letter)) }))
	})
}

func placedNumbers(m Move) (numbers []int) {
	for _, p := range m.Placed {
		numbers = append(numbers, p.Row, p.Col, int(p.Letter), map[bool]int{true: 1}[p.Blank])
	}
	return numbers
}

func letterAt(b Grid, row, col int) rune {
	if min(row, col) < 0 || max(row, col) >= len(b) {
		return 0
	}
	return unicode.ToLower(b[row][col].Letter)
}

// fit returns the empty squares that a whole word would cover, and their letters.
func (t *twin) fit(b Grid, word []rune, row, col int, step [2]int) (squares [][2]int, letters []rune) {
	endRow, endCol := row+len(word)*step[0], col+len(word)*step[1]
	if endRow > len(b) || endCol > len(b) || letterAt(b, row-step[0], col-step[1]) != 0 || letterAt(b, endRow, endCol) != 0 {
		return nil, nil
	}
	touches := false
	for i := range word {
		r, c := row+i*step[0], col+i*step[1]
		isStart := r == t.rules.startRow && c == t.rules.startCol && !slices.ContainsFunc(b, rowHasTile)
		touches = touches || isStart || letterAt(b, r-1, c)|letterAt(b, r+1, c)|letterAt(b, r, c-1)|letterAt(b, r, c+1) != 0
	}
	if !touches {
		return nil, nil
	}
	for i, letter := range word {
		r, c := row+i*step[0], col+i*step[1]
		if there := letterAt(b, r, c); there == 0 {
			squares, letters = append(squares, [2]int{r, c}), append(letters, letter)
		} else if t.plays(there) != letter {
			return nil, nil
		}
	}
	return squares, letters
}

// wordsOn returns every run of tiles in a row or a column, if the rules forbid repeats.
func (t *twin) wordsOn(board Grid) map[string]bool {
	words := map[string]bool{}
	for i := 0; i < len(board) && t.rules.noRepeats; i++ {
		var across, down []rune
		for j := range board {
			across, down = append(across, t.plays(letterAt(board, i, j))), append(down, t.plays(letterAt(board, j, i)))
		}
		for word := range strings.SplitSeq(string(across)+"\x00"+string(down), "\x00") {
			words[word] = true
		}
	}
	return words
}

// judge reads off every word that has a placed tile, as a player would. standing is wordsOn(before).
func (t *twin) judge(before, after Grid, placed []Placement, standing map[string]bool) (score int, legal bool) {
	seen, made := map[[3]int]bool{}, map[string]bool{}
	for _, p := range placed {
		for _, step := range [][2]int{{1, 0}, {0, 1}} {
			r, c := p.Row, p.Col
			for letterAt(after, r-step[0], c-step[1]) != 0 {
				r, c = r-step[0], c-step[1]
			}
			if seen[[3]int{r, c, step[0]}] {
				continue
			}
			seen[[3]int{r, c, step[0]}] = true
			var word []rune
			spelled := ""
			sum, factor := 0, 1
			for ; letterAt(after, r, c) != 0; r, c = r+step[0], c+step[1] {
				word, spelled = append(word, t.plays(letterAt(after, r, c))), spelled+Letters(letterAt(after, r, c))
				value := t.value(after[r][c])
				if before[r][c].Letter == 0 {
					switch t.rules.premiums[r][c] {
					case 'd':
						value *= 2
					case 't':
						value *= 3
					case 'q':
						value *= 4
					case 'Q':
						factor *= 4
					case 'D':
						factor *= 2
					case 'T':
						factor *= 3
					}
				}
				sum += value
			}
			if len(word) > 1 {
				if played := t.played(spelled); t.words[played] == nil || !slices.Equal(word, t.tiles(played)) {
					return 0, false
				}
				if t.rules.noRepeats && (standing[string(word)] || made[string(word)]) {
					return 0, false
				}
				score, made[string(word)] = score+sum*factor, true
			}
		}
	}
	if len(placed) == t.rules.rackSize {
		score += t.rules.bonus
	}
	return score, true
}

func rowHasTile(row []Square) bool {
	return slices.ContainsFunc(row, func(s Square) bool { return s.Letter != 0 })
}

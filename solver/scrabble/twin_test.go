package scrabble

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A twin answers by brute force from a plain list of words. It knows no
// automaton, anchor or mask, and has its own copy of the board's premiums.
type twin struct {
	points  map[rune]int
	playsAs map[rune]string     // letters that play as other tiles
	words   map[string][]string // by the letters as played: the list's words, sorted
}

const twinPremiums = `
T..d...T...d..T
.D...t...t...D.
..D...d.d...D..
d..D...d...D..d
....D.....D....
.t...t...t...t.
..d...d.d...d..
T..d...D...d..T
..d...d.d...d..
.t...t...t...t.
....D.....D....
d..D...d...D..d
..D...d.d...D..
.D...t...t...D.
T..d...T...d..T`

func newTwin(words []string, tiles *Tiles) *twin {
	t := &twin{points: map[rune]int{}, playsAs: map[rune]string{}, words: map[string][]string{}}
	for _, k := range tiles.kinds {
		t.points[k.letter] = k.points
	}
	for _, s := range tiles.spellings {
		for _, k := range s.kinds {
			t.playsAs[s.letter] += string(tiles.kinds[k].letter)
		}
	}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		played := t.played(word)
		if !strings.ContainsFunc(played, func(r rune) bool { _, ok := t.points[r]; return !ok }) {
			t.words[played] = append(t.words[played], word)
		}
	}
	return t
}

func (t *twin) played(word string) string {
	var played strings.Builder
	for _, r := range word {
		played.WriteString(cmp.Or(t.playsAs[r], string(r)))
	}
	return played.String()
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
			t.lay(letters[1:], rest, append(laid, Square{letters[0], true}), visit)
		} else if tile == letters[0] || t.playsAs[tile] == string(letters[0]) {
			t.lay(letters[1:], rest, append(laid, Square{tile, false}), visit)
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
		t.lay([]rune(played), rack, nil, func(laid []Square) {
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

// moves tries every word on every square in both directions.
func (t *twin) moves(board Board, rack string) []Move {
	found := map[Board]Move{}
	for _, step := range [][2]int{{1, 0}, {0, 1}} { // across comes last, so that it wins a single tile
		for played := range t.words {
			word := []rune(played)
			for i := range Side * Side {
				squares, letters := t.fit(&board, word, i/Side, i%Side, step)
				if len(letters) == 0 || len(word) < 2 {
					continue
				}
				t.lay(letters, rack, nil, func(laid []Square) {
					m := Move{Word: t.words[played][0], Row: i / Side, Col: i % Side, Down: step[0] == 1}
					after := board
					for j, s := range laid {
						m.Placed = append(m.Placed, Placement{squares[j][0], squares[j][1], s})
						after[squares[j][0]][squares[j][1]] = s
					}
					if score, legal := t.judge(&board, &after, m.Placed); legal {
						m.Score = score
						found[after] = m
					}
				})
			}
		}
	}
	return slices.Collect(maps.Values(found))
}

func letterAt(b *Board, row, col int) rune {
	if row < 0 || row >= Side || col < 0 || col >= Side {
		return 0
	}
	return unicode.ToLower(b[row][col].Letter)
}

// fit returns the empty squares that a whole word would cover, and their letters.
func (t *twin) fit(b *Board, word []rune, row, col int, step [2]int) (squares [][2]int, letters []rune) {
	endRow, endCol := row+len(word)*step[0], col+len(word)*step[1]
	if endRow > Side || endCol > Side || letterAt(b, row-step[0], col-step[1]) != 0 || letterAt(b, endRow, endCol) != 0 {
		return nil, nil
	}
	touches := b[7][7].Letter == 0 && *b == Board{} && row <= 7 && col <= 7 && endRow+step[1] > 7 && endCol+step[0] > 7
	for i := range word {
		r, c := row+i*step[0], col+i*step[1]
		touches = touches || letterAt(b, r-1, c)|letterAt(b, r+1, c)|letterAt(b, r, c-1)|letterAt(b, r, c+1) != 0
	}
	if !touches {
		return nil, nil
	}
	for i, letter := range word {
		r, c := row+i*step[0], col+i*step[1]
		if there := letterAt(b, r, c); there == 0 {
			squares, letters = append(squares, [2]int{r, c}), append(letters, letter)
		} else if there != letter && t.playsAs[there] != string(letter) {
			return nil, nil
		}
	}
	return squares, letters
}

// judge reads off every word that has a placed tile, as a player would.
func (t *twin) judge(before, after *Board, placed []Placement) (score int, legal bool) {
	premiums := strings.Fields(twinPremiums)
	seen := map[[3]int]bool{}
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
			sum, factor := 0, 1
			for ; letterAt(after, r, c) != 0; r, c = r+step[0], c+step[1] {
				word = append(word, letterAt(after, r, c))
				value := t.value(after[r][c])
				if before[r][c].Letter == 0 {
					switch premiums[r][c] {
					case 'd':
						value *= 2
					case 't':
						value *= 3
					case 'D':
						factor *= 2
					case 'T':
						factor *= 3
					}
				}
				sum += value
			}
			if len(word) > 1 {
				if t.words[t.played(string(word))] == nil {
					return 0, false
				}
				score += sum * factor
			}
		}
	}
	if len(placed) == 7 {
		score += 50
	}
	return score, true
}

package scrabble

import "fmt"

// CheckCounts returns an error if the board has more tiles of some kind than the set has, or more blanks.
// A set that was given no count for a tile has any number of it.
func (t *Tiles) CheckCounts(board Grid) error {
	var all []Placement
	for row := range board {
		for col, square := range board[row] {
			if square.Letter != 0 {
				all = append(all, Placement{row, col, square})
			}
		}
	}
	return t.checkPlaced(board, all)
}

// checkPlaced is CheckCounts for only the kinds of some tiles that are on the board.
func (t *Tiles) checkPlaced(board Grid, placed []Placement) error {
	counts, blanks := [maxKinds]int{}, 0
	for row := range board {
		for col, square := range board[row] {
			if square.Letter != 0 && square.Blank {
				blanks++
			} else if square.Letter != 0 {
				if k, err := t.kindOn(square, row, col); err == nil {
					counts[k]++
				}
			}
		}
	}
	for _, p := range placed {
		if k, err := t.kindOn(p.Square, p.Row, p.Col); err == nil && !p.Blank && t.kinds[k].count > 0 && counts[k] > t.kinds[k].count {
			return fmt.Errorf("the board would hold %d tiles of %s, and the set has %d; write a blank as a small letter", counts[k], tileName(t.kinds[k].letter), t.kinds[k].count)
		}
	}
	return t.checkBlanks(blanks)
}

func (t *Tiles) checkBlanks(onBoard int) error {
	if t.blanks > 0 && onBoard > t.blanks {
		return fmt.Errorf("the board would hold %d blanks, and the set has %d; a small letter is a blank, so write the other tiles in capitals", onBoard, t.blanks)
	}
	return nil
}

package crossword

import (
	"math"
	"math/bits"
	"slices"
	"sync"
)

// The odds of a run of cells say how freely good words can fill it.
type odds struct {
	choice float32     // the logarithm of the number of words, for each free cell
	shares [][]float32 // by position and letter: the share of the words that have the letter there; nil for a cell that has its letter
	isDead bool        // no word fits
}

// An oddsCache holds the odds of each run of letters and free cells. Goroutines may share it.
type oddsCache struct {
	sync.Mutex
	byCells map[string]*odds
}

func (m *maker) oddsOf(cells []rune) *odds {
	m.odds.Lock()
	o := m.odds.byCells[string(cells)]
	m.odds.Unlock()
	if o != nil {
		return o
	}
	o = m.newOdds(cells)
	m.odds.Lock()
	defer m.odds.Unlock()
	if m.odds.byCells == nil {
		m.odds.byCells = map[string]*odds{}
	}
	m.odds.byCells[string(cells)] = o
	return o
}

func (m *maker) newOdds(cells []rune) *odds {
	const obscureShare = 0.05 // what a word that is not good counts for
	o, words, freeCells := &odds{shares: make([][]float32, len(cells))}, m.fitting(cells), 0
	for position, cell := range cells {
		if cell == free {
			o.shares[position], freeCells = make([]float32, len(m.letters)), freeCells+1
		}
	}
	if o.isDead = len(words) == 0 && !slices.Contains(m.theme, string(cells)); len(words) == 0 || freeCells == 0 {
		return o
	}
	t, total := m.tables[len(cells)](), float32(0)
	scale := scaleOf(t.weights[t.len()-1], t.weights[0])
	for w := range each(words) {
		count := float32(1)
		if scale.of(t.weights[w]) < leastGood && t.weights[w] < t.weights[0] {
			count = obscureShare
		}
		total += count
		for position, l := range t.word(w) {
			if o.shares[position] != nil {
				o.shares[position][l] += count
			}
		}
	}
	for _, shares := range o.shares {
		for l := range shares {
			shares[l] /= total
		}
	}
	o.choice = logarithm(total) / float32(freeCells)
	return o
}

// logarithm is the natural one, to within 0.06. It is quick, and gives the same on every processor.
func logarithm(x float32) float32 {
	return float32(float32(int32(math.Float32bits(x))-127<<23) * (math.Ln2 / (1 << 23)))
}

// oddsAt returns the odds of a run of a pattern's line.
func (p *pattern) oddsAt(direction, line, start, length int) *odds {
	known := &p.runs[direction][line][start]
	if *known == nil {
		*known = make([]*odds, maxSide+1)
	}
	if (*known)[length] == nil {
		cells := make([]rune, length)
		for i := range cells {
			if direction == 0 {
				cells[i] = p.letters[line][start+i]
			} else {
				cells[i] = p.letters[start+i][line]
			}
		}
		(*known)[length] = p.oddsOf(cells)
	}
	return (*known)[length]
}

// A crossingOdds is the shares of the letters in a cell's two entries. Few cells get others from one step to the next.
type crossingOdds struct {
	shares  [2][]float32
	keys    [2]*float32 // where the shares start, which tells them apart
	isKnown bool
	known   float32
}

// agreement returns the logarithm of the chance that both entries have the same letter.
func (x *crossingOdds) agreement() float32 {
	if !x.isKnown {
		chance := float32(1e-4)
		for l, share := range x.shares[0] {
			chance += float32(share * x.shares[1][l])
		}
		x.known, x.isKnown = logarithm(chance), true
	}
	return x.known
}

// difficulty estimates how hard a pattern is to fill well.
//
// If words were drawn at random, the logarithm of the number of fills would be a sum over the free cells: each has its part of its entries'
// choice of words, less what it costs that their letters must agree. That is the cell's slack. A search sticks where some cells together have little.
func (p *pattern) difficulty() float64 {
	var (
		slack  [maxSide + 2][maxSide + 2]float32 // with a border
		across [maxSide]uint32                   // the cells that are in an entry across
		open   [maxSide]uint32
		sum    float32
	)
	for direction := range 2 {
		lines, _ := p.size(direction)
		for line := range lines {
			for rest := p.white(direction, line); rest != 0; {
				start := bits.TrailingZeros32(rest)
				length := bits.TrailingZeros32(^(rest >> start))
				if rest &^= (1<<length - 1) << start; length < 2 {
					continue
				}
				o := p.oddsAt(direction, line, start, length)
				if o.isDead {
					sum += deadCost
					continue
				}
				for i, shares := range o.shares {
					r, c := line, start+i
					if direction == 1 {
						r, c = c, r
					}
					if shares == nil {
						continue
					}
					open[r] |= 1 << c
					if slack[r+1][c+1] += o.choice - enoughSlack/2; direction == 0 {
						across[r] |= 1 << c
					}
					x := &p.crossings[r][c]
					if &shares[0] != x.keys[direction] {
						x.keys[direction], x.shares[direction], x.isKnown = &shares[0], shares, false
					}
					if direction == 1 && across[r]>>c&1 != 0 {
						slack[r+1][c+1] += x.agreement()
					}
				}
			}
		}
	}
	for r := range p.rows {
		for rest := open[r]; rest != 0; rest &= rest - 1 {
			c := bits.TrailingZeros32(rest)
			around := 2*slack[r+1][c+1] + slack[r][c+1] + slack[r+2][c+1] + slack[r+1][c] + slack[r+1][c+2]
			if around < 0 {
				sum += float32(float32(around*around) * tightCost)
			}
		}
	}
	return float64(sum)
}

const (
	enoughSlack = 0.7  // of a cell that is easy to fill
	tightCost   = 0.08 // of the square of what the cells around one lack together
	deadCost    = 60   // of an entry that no word fits
)

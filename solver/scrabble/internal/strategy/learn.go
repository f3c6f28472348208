package strategy

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/lexbake/lexbake/solver/internal/work"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A LeaveWorth is a leave, and its worth in points.
type LeaveWorth struct {
	Leave  string
	Points float32
}

// A Lesson says how to learn.
type Lesson struct {
	Board          grid.Grid // empty
	Bag            *tileset.Rack
	Games, Threads int
	Seed           uint64
	Progress       func(games int)
}

// Learn finds the worth of leaves. That is how much more equity the next move has if its rack holds the leave.
//
// It plays games, and at each turn finds the best equity of a few random racks. Each is a sample for every leave within it. As
// those equities depend on the leaves, it goes in rounds, each as long as all before it. If ctx ends, it returns what it has learned.
func (a Advisor) Learn(ctx context.Context, l Lesson) (rows []LeaveWorth) {
	const rounds = 6
	a.Prepare()
	tally, played := newTally(a.RackSize), 0
	for round := rounds - 1; round >= 0 && ctx.Err() == nil; round-- {
		known := make(map[string]float32, len(rows))
		for _, row := range rows {
			known[row.Leave] = row.Points
		}
		player := a
		player.Leaves = func(leave string) (float32, bool) {
			points, ok := known[leave]
			return points, ok
		}
		first, end := played, l.Games>>round
		games := func(yield func(int) bool) {
			for game := first; game < end && ctx.Err() == nil && yield(game); game++ {
			}
		}
		tally.fade()
		for samples := range work.Stream(games, l.Threads, func() func(int) []sample {
			return func(game int) []sample { return player.playGame(l, rand.New(rand.NewPCG(l.Seed, uint64(game)))) }
		}) {
			for _, s := range samples {
				tally.add(s)
			}
			played++
			l.Progress(played)
		}
		rows = tally.rows(a.Set)
	}
	return rows
}

// A sample is a rack, and how far its best equity is above that of other racks on the same board.
type sample struct {
	kinds []uint8
	lead  float32
}

func rackOf(kinds []uint8) *tileset.Rack {
	r := &tileset.Rack{Size: len(kinds)}
	for _, k := range kinds {
		if k == blank {
			r.Blanks++
		} else {
			r.Count[k]++
		}
	}
	return r
}

// drawFirst moves n random tiles to the front.
func drawFirst(tiles []uint8, n int, rng *rand.Rand) []uint8 {
	for i := range n {
		other := i + rng.IntN(len(tiles)-i)
		tiles[i], tiles[other] = tiles[other], tiles[i]
	}
	return tiles[:n]
}

// playGame plays until the bag is too small for an exchange, or nobody moves.
func (a *Advisor) playGame(l Lesson, rng *rand.Rand) (samples []sample) {
	const racksATurn, mostIdleTurns = 8, 6
	best := func(board grid.Grid, kinds []uint8) Advice {
		moves, _, _ := a.Moves(Situation{Board: board, Rack: rackOf(kinds)}, search.Keep{Limit: 1}, false) // the board is of our own making
		return moves[0]                                                                                    // there is always an exchange
	}
	board, bag := l.Board, KindsOf(l.Bag)
	var racks [2][]uint8
	for turn, idle := 0, 0; idle < mostIdleTurns; turn++ {
		offBoard := slices.Concat(bag, racks[0], racks[1])
		if turn > 0 && len(offBoard) < 3*a.RackSize {
			break
		}
		sum := float32(0)
		for range racksATurn {
			kinds := slices.Clone(drawFirst(offBoard, a.RackSize, rng))
			lead := float32(best(board, kinds).Equity)
			for i, k := range kinds {
				kinds[i] = playsAs(a.Set, k)
			}
			slices.Sort(kinds)
			samples, sum = append(samples, sample{kinds, lead}), sum+lead
		}
		for i := len(samples) - racksATurn; i < len(samples); i++ {
			samples[i].lead -= (sum - samples[i].lead) / (racksATurn - 1)
		}

		held := &racks[turn%2]
		drawn := drawFirst(bag, a.RackSize-len(*held), rng)
		*held, bag = append(*held, drawn...), bag[len(drawn):]
		move := best(board, *held)
		if board, *held, idle = board.After(move.Move), a.kindsIn(move.Leave), idle+1; move.Exchange == "" {
			idle = 0
		}
		bag = append(bag, a.kindsIn(move.Exchange)...)
	}
	return samples
}

func (a *Advisor) kindsIn(tiles string) []uint8 {
	r, _ := tileset.ParseRack(tiles, a.Set) // it fails only for no tiles
	return KindsOf(&r)
}

// A tally adds up the samples of each leave.
type tally struct {
	bySize  []map[leaveID]*leaveSum // from one tile on
	squares float64                 // of all leads
	samples float64
}

// A leaveID has a byte for each tile, with 1 added to its kind, and the first tile lowest.
type leaveID uint64

func (id leaveID) without(i int) leaveID { return id&(1<<(8*i)-1) | id>>(8*i+8)<<(8*i) }

type leaveSum struct {
	leads, count float32
	trend
}

func newTally(rackSize int) *tally {
	longest := max(rackSize-1, 1)
	if rackSize > 7 {
		longest = 4 // such racks have too many leaves
	}
	t := &tally{bySize: make([]map[leaveID]*leaveSum, longest)}
	for i := range t.bySize {
		t.bySize[i] = map[leaveID]*leaveSum{}
	}
	return t
}

func (t *tally) add(s sample) {
	var ids [1 << search.MaxRackSize]leaveID
	t.squares, t.samples = t.squares+float64(float64(s.lead)*float64(s.lead)), t.samples+1
	for tiles := 1; tiles < 1<<len(s.kinds); tiles++ {
		if size := bits.OnesCount(uint(tiles)); size <= len(t.bySize) {
			id := ids[tiles&(tiles-1)]<<8 | leaveID(s.kinds[bits.TrailingZeros(uint(tiles))]+1)
			sum := t.bySize[size-1][id]
			if ids[tiles] = id; sum == nil {
				sum = new(leaveSum)
				t.bySize[size-1][id] = sum
			}
			sum.leads, sum.count = sum.leads+s.lead, sum.count+1
		}
	}
}

// fade halves the weight of the samples so far, which come from worse play.
func (t *tally) fade() {
	for _, sums := range t.bySize {
		for _, sum := range sums {
			sum.leads, sum.count = sum.leads/2, sum.count/2
		}
	}
}

// rows returns the leaves whose samples differ clearly from what their parts suggest, the shortest first.
func (t *tally) rows(set *tileset.Set) (rows []LeaveWorth) {
	const (
		mostOfASize = 18_000 // keeps a baked table under 1 MB
		leastLift   = 2.5    // the square of a difference, in standard errors
		guessCount  = 150    // the samples that the guess from a leave's parts counts for
	)
	type listed struct {
		id    leaveID
		worth float32
		lift  float64
	}
	for i, sums := range t.bySize {
		var list []listed
		for id, sum := range sums {
			var parts trend
			for at := 0; at <= i && i > 0; at++ {
				part := t.bySize[i-1][id.without(at)]
				parts.worth, parts.shorter = parts.worth+part.worth, parts.shorter+part.shorter
			}
			sum.trend = parts.guess(i + 1)
			difference := float64(sum.leads/sum.count - sum.worth)
			trust := float64(sum.count / (sum.count + float32(guessCount*min(i, 2)/2)))
			worth := float32(math.Round(10*(float64(sum.worth)+float64(trust*difference))) / 10)
			if lift := difference * difference * float64(sum.count) * trust * t.samples / t.squares; lift > leastLift || i == 0 {
				list = append(list, listed{id, worth + 0, lift})
			}
		}
		slices.SortFunc(list, func(a, b listed) int { return cmp.Or(cmp.Compare(b.lift, a.lift), cmp.Compare(a.id, b.id)) })
		list = list[:min(len(list), mostOfASize)]
		slices.SortFunc(list, func(a, b listed) int {
			return cmp.Compare(bits.ReverseBytes64(uint64(a.id)), bits.ReverseBytes64(uint64(b.id)))
		})
		for _, leave := range list {
			var kinds []uint8
			for id := leave.id; id != 0; id >>= 8 {
				kinds = append(kinds, uint8(id)-1)
			}
			sums[leave.id].worth, rows = leave.worth, append(rows, LeaveWorth{Spell(set, kinds), leave.worth})
		}
	}
	return rows
}

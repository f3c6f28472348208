package proof

import (
	"cmp"
	"slices"
)

// An alphabet is the letters in an order that puts those of like use side by side: the
// consonants from the commonest to the rarest, and then the vowels from the rarest to the commonest.
type alphabet struct {
	order []Letter
	uses  [MaxLetters]int
}

// newAlphabet finds the vowels as Sukhotin does: they are the letters that mostly stand beside consonants.
func newAlphabet(letters int, words [][]Letter) (a alphabet) {
	var beside [MaxLetters][MaxLetters]int
	var lead [MaxLetters]int // how much more often a letter is beside consonants than beside vowels
	for _, word := range words {
		for i, l := range word {
			if a.uses[l]++; i > 0 && word[i-1] != l {
				beside[l][word[i-1]]++
				beside[word[i-1]][l]++
				lead[l]++
				lead[word[i-1]]++
			}
		}
	}
	rank := a.uses // below 0 for a vowel
	for {
		vowel := slices.Index(lead[:], slices.Max(lead[:]))
		if lead[vowel] <= 0 {
			break
		}
		rank[vowel], lead[vowel] = -a.uses[vowel], 0
		for l := range lead {
			lead[l] -= 2 * beside[vowel][l]
		}
	}
	for l := range Letter(letters) {
		a.order = append(a.order, l)
	}
	slices.SortStableFunc(a.order, func(x, y Letter) int { return cmp.Compare(rank[y], rank[x]) })
	return a
}

// coarse returns the fewest buckets, but at least n if there are that many letters, all of about one size.
func (a alphabet) coarse(n int) []uint32 {
	buckets := make([]uint32, min(len(a.order), max(n, (len(a.order)+maxBucket-1)/maxBucket)))
	for i, l := range a.order {
		buckets[i*len(buckets)/len(a.order)] |= 1 << l
	}
	return buckets
}

// fine returns about n buckets, whose letters are about equally common in all.
func (a alphabet) fine(n int) (buckets []uint32) {
	total := int64(1)
	for _, uses := range a.uses {
		total += int64(uses)
	}
	sum, share, size := int64(0), int64(-1), 0
	for _, l := range a.order {
		if middle := (sum + int64(a.uses[l]/2)) * int64(n) / total; middle != share || size == maxBucket {
			buckets, share, size = append(buckets, 0), middle, 0
		}
		buckets[len(buckets)-1] |= 1 << l
		sum, size = sum+int64(a.uses[l]), size+1
	}
	return buckets
}

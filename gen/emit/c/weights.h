// The heaviest words. The tables levels and winners are Levels and Best of WeightsV1. With no heap
// for a queue, each word is found by itself: it is the heaviest that is lighter than the one before.

#if LEXBAKE_WEIGHTS
#define LEXBAKE_BLOCKS ((LEXBAKE_COUNT + 15) / 16)

// The ranks of the word before and of the best so far. LEXBAKE_COUNT is none.
typedef struct {
    uint32_t before, best;
} lexbake_contest;

static inline bool lexbake_heavier(uint32_t a, uint32_t b) {
    uint32_t x = LEXBAKE_NUMBER(levels, a), y = LEXBAKE_NUMBER(levels, b);
    return x > y || (x == y && a < b);
}

// Lets a word compete, and reports false if it has been given already.
static inline bool lexbake_compete(lexbake_contest *c, uint32_t rank) {
    if (c->before != LEXBAKE_COUNT && !lexbake_heavier(c->before, rank)) return false;
    if (c->best == LEXBAKE_COUNT || lexbake_heavier(rank, c->best)) c->best = rank;
    return true;
}

static inline void lexbake_compete_each(lexbake_contest *c, uint32_t from, uint32_t to) {
    while (from < to) lexbake_compete(c, from++);
}

// Lets the words under an entry of the tournament compete. It goes down only where the winner has been given.
static inline void lexbake_compete_under(lexbake_contest *c, uint32_t top) {
    for (uint32_t entry = top;; entry++) {
        while (!lexbake_compete(c, LEXBAKE_NUMBER(winners, entry))) {
            if (entry >= LEXBAKE_BLOCKS) {
                uint32_t from = (uint32_t)(entry - LEXBAKE_BLOCKS) * 16;
                lexbake_compete_each(c, from, from + 16);
                break;
            }
            entry *= 2;
        }
        while (entry != top && entry & 1) entry >>= 1;
        if (entry == top) return;
    }
}

static inline void lexbake_compete_range(lexbake_contest *c, uint32_t from, uint32_t to) {
    uint32_t left = (from + 15) / 16, right = to / 16; // the whole blocks
    if (left >= right) {
        lexbake_compete_each(c, from, to);
        return;
    }
    lexbake_compete_each(c, from, left * 16);
    lexbake_compete_each(c, right * 16, to);
    for (left += (uint32_t)LEXBAKE_BLOCKS, right += (uint32_t)LEXBAKE_BLOCKS; left < right; left >>= 1, right >>= 1) {
        if (left & 1) lexbake_compete_under(c, left++);
        if (right & 1) lexbake_compete_under(c, --right);
    }
}

static inline size_t lexbake_heaviest(const char *prefix, size_t len, char words[][LEXBAKE_WORD_SIZE], size_t n) {
    uint32_t from[1 + LEXBAKE_SIGMA], to[1 + LEXBAKE_SIGMA]; // a last capital sigma may start two runs of words
    for (int form = 0; form <= LEXBAKE_SIGMA; form++) {
        lexbake_cursor cursor;
        bool found = lexbake_locate(&cursor, &from[form], prefix, len, form == 1);
        to[form] = found ? from[form] + lexbake_words_from(&cursor) : from[form];
    }
    lexbake_contest c;
    c.before = LEXBAKE_COUNT;
    for (size_t i = 0; i < n; i++, c.before = c.best) {
        c.best = LEXBAKE_COUNT;
        for (int form = 0; form <= LEXBAKE_SIGMA; form++) lexbake_compete_range(&c, from[form], to[form]);
        if (c.best == LEXBAKE_COUNT) return i;
        lexbake_word(c.best, words[i], LEXBAKE_WORD_SIZE);
    }
    return n;
}
#endif

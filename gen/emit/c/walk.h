// Following edges through the bit stream.

// The fields of a symbol, above the 4 bits of its code's length and the 5 of its number's width.
#define LEXBAKE_KIND 0x600U
#define LEXBAKE_INLINE 0x200U
#define LEXBAKE_INDEX 0x600U
#define LEXBAKE_LAST 0x800U
#define LEXBAKE_FINAL 0x1000U
#define LEXBAKE_LETTER_SHIFT 13

// Returns width bits of a table from a bit position.
static inline uint32_t lexbake_field(const uint8_t *table, uint32_t at, unsigned width) {
    const uint8_t *p = table + (at >> 3);
    uint32_t bits = ((uint32_t)LEXBAKE_READ8(p) | (uint32_t)LEXBAKE_READ8(p + 1) << 8 |
                     (uint32_t)LEXBAKE_READ8(p + 2) << 16 | (uint32_t)LEXBAKE_READ8(p + 3) << 24) >> (at & 7);
#if LEXBAKE_WIDEST > 25
    bits |= (uint32_t)LEXBAKE_READ8(p + 4) << 1 << (31 - (at & 7));
    if (width == 32) return bits;
#endif
    return bits & (((uint32_t)1 << width) - 1);
}

// Returns number i of a table whose numbers are LEXBAKE_WIDTH_<table> bits wide.
#define LEXBAKE_NUMBER(table, i) lexbake_field(lexbake_table_##table, (i) * LEXBAKE_WIDTH_##table, LEXBAKE_WIDTH_##table)

// Copies an element of a table, which may be in program memory.
static inline void lexbake_read_bytes(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) ((uint8_t *)to)[i] = LEXBAKE_READ8((const uint8_t *)from + i);
}

// Returns the symbol at *at, sets *n to its number, and moves *at past both.
static inline uint32_t lexbake_read_edge(uint32_t *at, uint32_t *n) {
    uint32_t symbol = LEXBAKE_READ32(lexbake_table_symbols + lexbake_field(lexbake_table_bits, *at, LEXBAKE_SYMBOL_BITS));
    uint32_t end = *at + (symbol & 15);
    if (symbol < 16) { // an escape
        symbol = lexbake_field(lexbake_table_bits, end, 9 + LEXBAKE_LETTER_BITS) << 4;
        end += 9 + LEXBAKE_LETTER_BITS;
    }
    unsigned width = symbol >> 4 & 31;
    *n = ((uint32_t)1 << width) - 1 + lexbake_field(lexbake_table_bits, end, width);
    *at = end + width;
    return symbol;
}

// Returns the position of a letter's entry in the index that has this start and these widths.
static inline uint32_t lexbake_entry(uint32_t start, uint32_t widths, uint32_t letter) {
    return start + letter * ((widths & 31) + (widths >> 5));
}

// For a Cortex-M0, gcc would make an assignment of the struct a call of memcpy.
static inline void lexbake_copy(lexbake_cursor *to, const lexbake_cursor *from) {
    to->place = from->place;
    to->is_word = from->is_word;
}

// Moves a cursor by a letter, if it has that edge.
static inline bool lexbake_follow(lexbake_cursor *cursor, int32_t letter) {
    uint32_t at = cursor->place, n;
    if (at == 0 || letter < 0) return false;
    for (;;) {
        uint32_t symbol = lexbake_read_edge(&at, &n), found = symbol >> LEXBAKE_LETTER_SHIFT;
        uint32_t inside = 0 - (symbol >> 9 & 1); // all ones for an inline edge: a branch would be a coin toss
        if ((symbol & LEXBAKE_KIND) == LEXBAKE_INDEX) {
            uint32_t distance = lexbake_field(lexbake_table_bits, lexbake_entry(at, n, (uint32_t)letter), n & 31);
            if (distance == 0) return false;
            at = lexbake_entry(at, n, LEXBAKE_RUNES) + distance - 1;
        } else if (found == (uint32_t)letter) {
            cursor->place = (at & inside) | (n << 3 & ~inside);
            cursor->is_word = (symbol & LEXBAKE_FINAL) != 0;
            return true;
        } else if (found > (uint32_t)letter || symbol & LEXBAKE_LAST) {
            return false;
        } else {
            at += n & inside;
        }
    }
}

// Moves a cursor by the letters of s, as far as it can, and reports whether that is all of them.
static inline bool lexbake_follow_text(lexbake_cursor *cursor, const char *s, size_t len, bool final_form) {
    lexbake_speller sp;
    lexbake_spell(&sp, s, len, final_form);
    for (;;) {
        int32_t letter = lexbake_next_letter(&sp);
        if (!lexbake_follow(cursor, letter)) return letter == LEXBAKE_END;
    }
}

// Of the two ways with a last capital sigma, takes the one that leads to a word, or else anywhere.
static inline bool lexbake_final_form(const lexbake_cursor *from, const char *s, size_t len) {
    lexbake_cursor as_final, plain;
    lexbake_copy(&as_final, from);
    lexbake_copy(&plain, from);
    return LEXBAKE_SIGMA && ((lexbake_follow_text(&as_final, s, len, true) && as_final.is_word) ||
                             !lexbake_follow_text(&plain, s, len, false));
}

static inline lexbake_cursor lexbake_root(void) {
    lexbake_cursor root;
    root.place = LEXBAKE_ROOT;
    root.is_word = LEXBAKE_EMPTY_KEY;
    return root;
}

static inline bool lexbake_step(lexbake_cursor *cursor, uint32_t code_point) {
    return code_point <= 0x10FFFF && lexbake_follow(cursor, lexbake_letter((int32_t)code_point));
}

static inline bool lexbake_walk(lexbake_cursor *cursor, const char *s, size_t len) {
    lexbake_cursor moved;
    lexbake_copy(&moved, cursor);
    if (!lexbake_follow_text(&moved, s, len, lexbake_final_form(cursor, s, len))) return false;
    lexbake_copy(cursor, &moved);
    return true;
}

#if !LEXBAKE_FAST
static inline bool lexbake_contains(const char *s, size_t len) {
    lexbake_cursor cursor = lexbake_root();
    return lexbake_follow_text(&cursor, s, len, lexbake_final_form(&cursor, s, len)) && cursor.is_word;
}
#endif

static inline bool lexbake_has_prefix(const char *s, size_t len) {
    lexbake_cursor cursor = lexbake_root();
    return lexbake_walk(&cursor, s, len);
}

// Is lexbake_follow, but leaves the cursor at a dead end if it fails.
static inline bool lexbake_follow_or_end(lexbake_cursor *cursor, int32_t letter) {
    if (lexbake_follow(cursor, letter)) return true;
    cursor->place = 0;
    cursor->is_word = false;
    return false;
}

static inline size_t lexbake_longest_prefix(const char *s, size_t len) {
    lexbake_cursor plain = lexbake_root();
#if LEXBAKE_SIGMA
    // The two ways with a capital sigma go side by side, as the word may end after any letter.
    lexbake_cursor as_final = lexbake_root();
#endif
    lexbake_speller sp;
    size_t longest = 0;
    lexbake_spell(&sp, s, len, false);
    for (bool alive = true; alive;) {
        int32_t letter = lexbake_next_letter(&sp);
        if (letter == LEXBAKE_END) break;
#if LEXBAKE_SIGMA
        size_t start;
        if (lexbake_before(s, sp.at, &start) == LEXBAKE_CAPITAL_SIGMA && lexbake_at_cluster_end(&sp) &&
            lexbake_ends_word(&sp, start)) {
            alive = lexbake_follow(&as_final, lexbake_letter(LEXBAKE_FINAL_SIGMA));
            if (!alive) {
                lexbake_copy(&as_final, &plain);
                alive = lexbake_follow_or_end(&as_final, lexbake_letter(LEXBAKE_FINAL_SIGMA));
            }
        } else {
            alive = lexbake_follow_or_end(&as_final, letter);
        }
        if (as_final.is_word && lexbake_at_cluster_end(&sp)) longest = sp.at;
#else
        alive = false;
#endif
        if (lexbake_follow_or_end(&plain, letter)) alive = true;
        if (plain.is_word && lexbake_at_cluster_end(&sp)) longest = sp.at;
    }
    return longest;
}

// Returns how many of len bytes a key can take. A folded key has room for its letters' marks, and for what a query loses.
static inline size_t lexbake_longest_spelling(size_t len) {
    const uint32_t most = LEXBAKE_EXACT ? LEXBAKE_WORD_SIZE - 1 : 16 * LEXBAKE_MOST_LETTERS + 1024;
    return len < most ? len : (size_t)most;
}

static inline bool lexbake_match_prefix(const char *s, size_t len, char separator, size_t *end) {
    for (size_t n = lexbake_longest_spelling(len) + 1; n-- > 0;) {
        if ((n == len || s[n] == separator) && lexbake_contains(s, n)) {
            *end = n;
            return true;
        }
    }
    return false;
}

// Returns the position of the first edge of the state at a place, or 0 if it has none.
static inline uint32_t lexbake_first_edge(uint32_t place) {
    uint32_t end = place, widths;
    if (place == 0 || (lexbake_read_edge(&end, &widths) & LEXBAKE_KIND) != LEXBAKE_INDEX) return place;
    return lexbake_entry(end, widths, LEXBAKE_RUNES);
}

static inline lexbake_edges lexbake_edges_from(lexbake_cursor cursor) {
    lexbake_edges edges;
    lexbake_copy(&edges.target, &cursor);
    edges.letter = 0;
    edges.next = lexbake_first_edge(cursor.place);
    return edges;
}

static inline bool lexbake_next_edge(lexbake_edges *edges) {
    uint32_t end = edges->next, n;
    if (end == 0) return false;
    uint32_t symbol = lexbake_read_edge(&end, &n);
    bool inside = (symbol & LEXBAKE_KIND) == LEXBAKE_INLINE;
    edges->letter = symbol >> LEXBAKE_LETTER_SHIFT;
    edges->target.place = inside ? end : n << 3;
    edges->target.is_word = (symbol & LEXBAKE_FINAL) != 0;
    edges->next = inside ? end + n : end;
    if (symbol & LEXBAKE_LAST) edges->next = 0;
    return true;
}

static inline uint32_t lexbake_edge_code_point(const lexbake_edges *edges) {
    return (uint32_t)lexbake_rune(edges->letter);
}

// From bytes to characters, and from characters to letters: their places in the alphabet.

#define LEXBAKE_NONE (-1) // a bad byte, or a character that no word has
#define LEXBAKE_END (-2)

static inline uint16_t lexbake_uint16(const uint8_t *p) {
    return (uint16_t)((unsigned)LEXBAKE_READ8(p) | (unsigned)LEXBAKE_READ8(p + 1) << 8);
}

static inline uint32_t lexbake_uint24(const uint8_t *p) {
    return (uint32_t)LEXBAKE_READ8(p) | (uint32_t)LEXBAKE_READ8(p + 1) << 8 | (uint32_t)LEXBAKE_READ8(p + 2) << 16;
}

static inline bool lexbake_within(int32_t r, int32_t first, int32_t last) {
    return (uint32_t)(r - first) <= (uint32_t)(last - first);
}

// Returns a byte of a query as the keys have it.
static inline uint8_t lexbake_byte(char c) {
    uint8_t b = (uint8_t)c;
    return LEXBAKE_ASCII_CASE && (uint8_t)(b - 'A') < 26 ? (uint8_t)(b | 0x20) : b;
}

// Returns the number of the first record that does not start with a code point below r.
static inline size_t lexbake_search(const uint8_t *records, size_t count, size_t size, int32_t r) {
    size_t low = 0;
    while (low < count) {
        size_t middle = (low + count) >> 1;
        if (lexbake_uint24(records + middle * size) < (uint32_t)r) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

// Returns what follows r in the record that starts with it, or NULL.
static inline const uint8_t *lexbake_find(const uint8_t *records, size_t count, size_t size, int32_t r) {
    size_t i = lexbake_search(records, count, size, r);
    return i < count && lexbake_uint24(records + i * size) == (uint32_t)r ? records + i * size + 3 : NULL;
}

static inline int32_t lexbake_rune(uint32_t letter) {
    return (int32_t)lexbake_uint24(lexbake_table_runes + 3 * (size_t)letter);
}

// Returns the letter for r, after the folds.
static inline int32_t lexbake_letter(int32_t r) {
#if LEXBAKE_CODES
    uint32_t place = (uint32_t)r - (uint32_t)LEXBAKE_CODES_START;
    uint8_t code = place < LEXBAKE_CODES ? LEXBAKE_READ8(lexbake_table_codes + place) : 0;
    if (code != 0) return code - 1;
#endif
#if LEXBAKE_UNCODED
    size_t i = lexbake_search(lexbake_table_runes, LEXBAKE_RUNES, 3, r);
    if (i < LEXBAKE_RUNES && lexbake_rune((uint32_t)i) == r) return (int32_t)i;
#endif
#if LEXBAKE_FOLDS
    const uint8_t *fold = lexbake_find(lexbake_table_folds, LEXBAKE_FOLDS, 6, r);
    if (fold != NULL) return (int32_t)lexbake_uint24(fold);
#endif
    return LEXBAKE_NONE;
}

// Reads the character at *at, which is before len, and moves *at past it. A byte
// that starts no valid character gives LEXBAKE_NONE.
static inline int32_t lexbake_decode(const char *s, size_t len, size_t *at) {
    size_t i = ++*at;
    uint32_t r = (uint8_t)s[i - 1];
    if (r < 0x80 || LEXBAKE_BYTES) return (int32_t)r;
    if (r < 0xC2 || r > 0xF4) return LEXBAKE_NONE;
    // Each further byte moves the first one's length bits up by 6, and the next to test by 5.
    uint32_t more = 0x40;
    for (; r & more; more <<= 5) {
        if (i == len || ((uint8_t)s[i] & 0xC0) != 0x80) return LEXBAKE_NONE;
        r = r << 6 | ((uint8_t)s[i++] & 0x3FU);
    }
    r &= more - 1;
    if (r < more >> 5 || r > 0x10FFFF || r >> 11 == 0xD800 >> 11) return LEXBAKE_NONE;
    *at = i;
    return (int32_t)r;
}

// Writes r at buffer[len] as far as it fits, and returns the new length.
static inline size_t lexbake_encode(char *buffer, size_t size, size_t len, int32_t r) {
    unsigned more = LEXBAKE_BYTES ? 0 : (unsigned)((r >= 0x80) + (r >= 0x800) + (r >= 0x10000));
    if (len + more < size) {
        for (unsigned i = more; i > 0; i--, r >>= 6) buffer[len + i] = (char)(0x80 | (r & 0x3F));
        buffer[len] = (char)(((more > 0 ? 0xFF80U >> more : 0) | (unsigned)r) & 0xFF);
    }
    return len + more + 1;
}

#if !LEXBAKE_EXACT
// Returns the composition of r and a mark, or LEXBAKE_NONE.
static inline int32_t lexbake_join(int32_t r, int32_t mark) {
#if LEXBAKE_HANGUL
    // A syllable is one of 19 consonants, one of 21 vowels, and one of 27 consonants or none.
    if (lexbake_within(r, 0x1100, 0x1112) && lexbake_within(mark, 0x1161, 0x1175)) {
        return (int32_t)0xAC00 + ((r - 0x1100) * 21 + mark - 0x1161) * 28;
    }
    if (lexbake_within(r, 0xAC00L, 0xD7A3L) && lexbake_within(mark, 0x11A8, 0x11C2)) {
        int32_t syllable = r - (int32_t)0xAC00;
        bool open = (syllable * 18725 >> 19) * 28 == syllable; // a multiple of 28, with no division
        return open ? r + mark - 0x11A7 : LEXBAKE_NONE;
    }
#endif
#if LEXBAKE_JOINS
    for (size_t i = lexbake_search(lexbake_table_joins, LEXBAKE_JOINS, 9, r); i < LEXBAKE_JOINS; i++) {
        const uint8_t *join = lexbake_table_joins + 9 * i;
        if (lexbake_uint24(join) != (uint32_t)r) break;
        if (lexbake_uint24(join + 3) == (uint32_t)mark) return (int32_t)lexbake_uint24(join + 6);
    }
#endif
    (void)r;
    (void)mark;
    return LEXBAKE_NONE;
}

// Returns r after the case and letter folds.
static inline int32_t lexbake_fold(int32_t r) {
    int32_t letter = lexbake_letter(r);
    if (letter >= 0) return lexbake_rune((uint32_t)letter);
#if LEXBAKE_MARK_FOLDS
    const uint8_t *fold = lexbake_find(lexbake_table_mark_folds, LEXBAKE_MARK_FOLDS, 6, r);
    if (fold != NULL) return (int32_t)lexbake_uint24(fold);
#endif
    return r;
}

// Returns the character that Unicode puts for r, of six that need no table. U+0344 has U+0301 after it.
static inline int32_t lexbake_first_part(int32_t r) {
    if (lexbake_within(r, 0x340, 0x341)) return r - 0x40;
    if (r == 0x343) return 0x313;
    if (r == 0x344) return 0x308;
    if (r == 0x37E) return ';';
    return r == 0x1FEF ? '`' : r;
}
#endif

// A perfect hash gives each key a slot of its own. Values are stored by slot and, in layout
// fast, so is the offset of each key's text. The hash uses only 32-bit products, which small processors have.

#if LEXBAKE_SLOTS
// Up to 16 bytes of a key, as four numbers that overlap. From 4 bytes up they
// take no branch on the length, which would be mispredicted about once a word.
typedef struct {
    uint32_t first, second, third, last;
} lexbake_block;

static inline uint32_t lexbake_load(const char *s) {
    uint32_t w = (uint32_t)(uint8_t)s[0] | (uint32_t)(uint8_t)s[1] << 8 | (uint32_t)(uint8_t)s[2] << 16 | (uint32_t)(uint8_t)s[3] << 24;
#if LEXBAKE_ASCII_CASE
    // In each byte, one sum sets the top bit from A up, and the other past Z.
    uint32_t low = w & 0x7F7F7F7FUL;
    w |= (uint32_t)((low + 0x3F3F3F3FUL) & ~(low + 0x25252525UL) & ~w & 0x80808080UL) >> 2;
#endif
    return w;
}

// Reads 1 to 16 bytes. The first and the last number are right for any length.
static inline void lexbake_read_block(lexbake_block *b, const char *s, size_t n) {
    if (n < 4) {
        b->first = (uint32_t)lexbake_byte(s[0]) | (uint32_t)lexbake_byte(s[n >> 1]) << 8 | (uint32_t)lexbake_byte(s[n - 1]) << 16;
        b->second = b->third = b->last = 0;
        return;
    }
    b->first = lexbake_load(s);
    b->last = lexbake_load(s + n - 4);
    b->second = lexbake_load(s + (n >> 3 << 2));
    b->third = lexbake_load(s + n - 4 - (n >> 3 << 2));
}

static inline uint32_t lexbake_mix(uint32_t x, uint32_t factor) {
    x *= factor;
    return x ^ x >> 16;
}

// Returns a number below count, which is a multiple of 1 << shift.
#define LEXBAKE_SCALE(hash, count, shift) \
    ((uint32_t)(uint16_t)((hash) >> 16) * (uint16_t)((count) >> (shift)) >> 16 << (shift) | ((hash) & 0xFFFFU) >> (16 - (shift)))

// Returns the slot of a key that is spelled as the list spells it. Any other text gets some slot too.
static inline uint32_t lexbake_slot(const char *s, size_t len) {
    uint32_t x = (uint32_t)LEXBAKE_SEED, y = ~(uint32_t)LEXBAKE_SEED;
#if LEXBAKE_FAST
    for (size_t n; len > 0; s += n, len -= n) {
        lexbake_block b;
        n = len > 16 && LEXBAKE_MIDDLES ? 16 : len;
        lexbake_read_block(&b, s, n);
        uint32_t p = lexbake_mix(x ^ b.first, 0x9E3779B1UL) + (uint32_t)len, q = lexbake_mix(y ^ b.last, 0x85EBCA6BUL);
#if LEXBAKE_MIDDLES
        x = lexbake_mix(p ^ b.second, 0x9E3779B1UL);
        y = lexbake_mix(q ^ b.third, 0x85EBCA6BUL);
        p ^= y;
        q ^= x;
        x += y;
#else // the keys' ends and lengths tell them apart
        x = p + q;
#endif
        y = p - q;
    }
#else // a byte at a time, which takes the least code
    for (; len > 0; len--) {
        x = lexbake_mix(x + lexbake_byte(*s++), 0x9E3779B1UL);
        y += x;
    }
#endif
    y ^= lexbake_uint16(lexbake_table_pilots + 2 * (size_t)LEXBAKE_SCALE(x, LEXBAKE_BUCKETS, LEXBAKE_BUCKET_SHIFT));
    y *= 0x9E3779B1UL;
    return LEXBAKE_SCALE(y, LEXBAKE_SLOTS, LEXBAKE_SLOT_SHIFT);
}

// Reports whether a text is a key as the list spells it, and if so sets *slot.
static inline bool lexbake_find_spelled(const char *s, size_t len, uint32_t *slot) {
#if LEXBAKE_FAST
    if (len - !LEXBAKE_EMPTY_KEY >= LEXBAKE_WORD_SIZE - !LEXBAKE_EMPTY_KEY) return false;
    *slot = lexbake_slot(s, len);
    const uint8_t *entry = lexbake_table_offsets + LEXBAKE_OFFSET_SIZE * (size_t)*slot, *key = lexbake_table_keys + lexbake_uint16(entry);
#if LEXBAKE_OFFSET_SIZE > 2
    key += (size_t)lexbake_uint16(entry + 2) << 16;
#endif
    size_t key_len = LEXBAKE_WORD_SIZE > 256 ? lexbake_uint16(key++) : LEXBAKE_READ8(key);
    key++;
#ifdef LEXBAKE_LOADS_WORDS
    // Spare bytes follow the last key, so a short one is compared with no branch.
    for (size_t rest = len, n; rest > 0; s += n, key += n, rest -= n) {
        lexbake_block a, b;
        n = rest > 16 ? 16 : rest;
        lexbake_read_block(&a, s, n);
        lexbake_read_block(&b, (const char *)key, n);
        bool same = ((a.first ^ b.first) | (a.second ^ b.second) | (a.third ^ b.third) | (a.last ^ b.last) | (key_len ^ len)) == 0;
        if (rest <= 16) return same;
        if (!same) return false;
    }
    return key_len == 0;
#else
    if (key_len != len) return false;
    for (; len > 0; len--) {
        if (lexbake_byte(*s++) != LEXBAKE_READ8(key++)) return false;
    }
    return true;
#endif
#else
    if (!lexbake_contains(s, len)) return false;
    *slot = lexbake_slot(s, len);
    return true;
#endif
}

// Reports whether a text can be no other spelling of a key: it is ASCII with no capital or space, and nothing else of that is folded.
static inline bool lexbake_has_one_spelling(const char *s, size_t len) {
    bool plain = LEXBAKE_PLAIN_ASCII;
    for (size_t i = 0; i < len && plain; i++) plain = (uint8_t)(s[i] - '!') < 0x80 - '!' && (uint8_t)(s[i] - 'A') >= 26;
    return plain;
}

// Reports whether s is any spelling of a key, and if so sets *slot.
static inline bool lexbake_find_key(const char *s, size_t len, uint32_t *slot) {
#if LEXBAKE_EXACT
    return lexbake_find_spelled(s, len, slot);
#else
    if (LEXBAKE_FAST && !LEXBAKE_SPACES && lexbake_find_spelled(s, len, slot)) return true;
    if (lexbake_has_one_spelling(s, len)) return !LEXBAKE_FAST && lexbake_find_spelled(s, len, slot);
    for (int form = LEXBAKE_SIGMA; form >= 0; form--) {
        char word[LEXBAKE_WORD_SIZE];
        size_t n = lexbake_respell(word, s, len, form == 1);
        if (n > 0 && lexbake_find_spelled(word, n, slot)) return true;
    }
    return false;
#endif
}

#if LEXBAKE_FAST
static inline bool lexbake_contains(const char *s, size_t len) {
    uint32_t slot;
    return lexbake_find_key(s, len, &slot);
}
#endif
#endif

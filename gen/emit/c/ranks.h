// A word's rank is the number of words that sort before it. A state with many
// words has an index that counts them, and the others are counted edge by edge.

// If the state at a place has an index, sets *before to the words that leave it by smaller letters.
static inline bool lexbake_stored_before(uint32_t place, uint32_t letter, uint32_t *before) {
    uint32_t widths;
    if ((lexbake_read_edge(&place, &widths) & LEXBAKE_KIND) != LEXBAKE_INDEX) return false;
    *before = lexbake_field(lexbake_table_bits, lexbake_entry(place, widths, letter) + (widths & 31), (unsigned)(widths >> 5));
    return true;
}

// Counts the words from a cursor on, its own included.
static inline uint32_t lexbake_words_from(const lexbake_cursor *cursor) {
    uint32_t pending[LEXBAKE_PENDING]; // edges that are still to be counted
    uint32_t words = 0;
    size_t height = 0;
    lexbake_edges e;
    e.letter = pending[0] = 0; // only for compilers that cannot see them set in time
    for (lexbake_copy(&e.target, cursor);;) {
        uint32_t place = e.target.place, before = 0;
        words += e.target.is_word;
        e.next = lexbake_first_edge(place);
        if (e.next != place) { // its index counts all but the last edge
            while (lexbake_next_edge(&e)) continue;
            lexbake_stored_before(place, e.letter, &before);
            words += before;
            continue;
        }
        if (place == 0) {
            if (height == 0) return words;
            e.next = pending[--height];
        }
        if (lexbake_next_edge(&e) && e.next != 0) pending[height++] = e.next;
    }
}

// Moves a cursor from the root by s, and sets *rank to that of the first word that starts so.
static inline bool lexbake_locate(lexbake_cursor *cursor, uint32_t *rank, const char *s, size_t len, bool final_form) {
    lexbake_speller sp;
    lexbake_spell(&sp, s, len, final_form);
    cursor->place = LEXBAKE_ROOT;
    cursor->is_word = LEXBAKE_EMPTY_KEY;
    *rank = 0;
    for (;;) {
        uint32_t source = cursor->place, own = cursor->is_word;
        int32_t letter = lexbake_next_letter(&sp);
        uint32_t before = 0;
        if (!lexbake_follow(cursor, letter)) return letter == LEXBAKE_END;
        if (!lexbake_stored_before(source, (uint32_t)letter, &before)) {
            lexbake_edges e;
            e.next = source;
            while (lexbake_next_edge(&e) && e.letter < (uint32_t)letter) before += lexbake_words_from(&e.target);
        }
        *rank += own + before;
    }
}

static inline bool lexbake_rank(const char *s, size_t len, uint32_t *rank) {
    lexbake_cursor cursor = lexbake_root();
    return lexbake_locate(&cursor, rank, s, len, lexbake_final_form(&cursor, s, len)) && cursor.is_word;
}

// Writes the word that has a rank, as lexbake_complete does.
static inline size_t lexbake_word(uint32_t rank, char *buffer, size_t size) {
    lexbake_cursor cursor = lexbake_root();
    size_t len = 0;
    while (rank < LEXBAKE_COUNT && (rank > 0 || !cursor.is_word)) {
        lexbake_edges e;
        uint32_t place = cursor.place, letter, before = 0, next = 0;
        rank -= cursor.is_word;
        e.next = lexbake_first_edge(place);
        if (!lexbake_next_edge(&e)) break;
        do { // takes the last edge that has at most rank words before it
            before = next;
            letter = e.letter;
            lexbake_copy(&cursor, &e.target);
            if (!lexbake_next_edge(&e)) break;
            if (!lexbake_stored_before(place, e.letter, &next)) next += lexbake_words_from(&cursor);
        } while (next <= rank);
        rank -= before;
        len = lexbake_encode(buffer, size, len, lexbake_rune(letter));
    }
    if (size > 0) buffer[len < size ? len : 0] = '\0';
    return len;
}

// Returns the number of words that start with prefix, and if that is over n sets *rank to the rank of word n.
// A last capital sigma may start two runs of words.
static inline uint32_t lexbake_completions(const char *prefix, size_t len, uint32_t n, uint32_t *rank) {
    uint32_t count = 0, first, earlier = LEXBAKE_COUNT;
    for (int form = LEXBAKE_SIGMA; form >= 0; form--) {
        lexbake_cursor cursor;
        if (!lexbake_locate(&cursor, &first, prefix, len, form == 1) || first == earlier) continue;
        uint32_t words = lexbake_words_from(&cursor);
        if (n >= count && n - count < words) *rank = first + (n - count);
        count += words;
        earlier = first;
    }
    return count;
}

static inline uint32_t lexbake_count(const char *prefix, size_t len) {
    uint32_t rank;
    return lexbake_completions(prefix, len, 0, &rank);
}

static inline size_t lexbake_complete(const char *prefix, size_t len, uint32_t n, char *buffer, size_t size) {
    uint32_t rank = LEXBAKE_COUNT;
    lexbake_completions(prefix, len, n, &rank);
    return lexbake_word(rank, buffer, size);
}

static inline bool lexbake_index(const char *s, size_t len, uint32_t *index) {
    uint32_t rank;
    if (!lexbake_rank(s, len, &rank)) return false;
#if LEXBAKE_ORDERED
    rank = LEXBAKE_NUMBER(indexes, rank);
#endif
    *index = rank;
    return true;
}

static inline size_t lexbake_at(uint32_t index, char *buffer, size_t size) {
#if LEXBAKE_ORDERED
    if (index < LEXBAKE_COUNT) index = LEXBAKE_NUMBER(ranks, index);
#endif
    return lexbake_word(index, buffer, size);
}

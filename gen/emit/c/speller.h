// A speller turns a text into the letters that it would have become in the word list.

#define LEXBAKE_LONGEST_CLUSTER 32

typedef struct {
    const char *s;
    size_t len, at;
#if LEXBAKE_SIGMA
    bool final_form; // a capital sigma at the end of a word is the final small one
#endif
#if LEXBAKE_CLUSTERS
    unsigned taken, n;
    int32_t cluster[LEXBAKE_LONGEST_CLUSTER]; // a character and the marks that join it
#endif
} lexbake_speller;

static inline void lexbake_spell(lexbake_speller *sp, const char *s, size_t len, bool final_form) {
    sp->s = s;
    sp->len = len;
    sp->at = 0;
#if LEXBAKE_SIGMA
    sp->final_form = final_form;
#endif
#if LEXBAKE_CLUSTERS
    sp->taken = sp->n = 0;
#endif
    (void)final_form;
}

// Reports whether the letters so far are all those of the text up to sp->at.
static inline bool lexbake_at_cluster_end(const lexbake_speller *sp) {
#if LEXBAKE_CLUSTERS
    return sp->taken == sp->n;
#else
    (void)sp;
    return true;
#endif
}

#if !LEXBAKE_EXACT
// A query loses soft hyphens, zero-width spaces, direction marks and ignored characters, unless the words have them.
static inline bool lexbake_loses(int32_t r) {
    bool invisible = r == 0xAD || r == 0x200B || lexbake_within(r, 0x200E, 0x200F) || r == 0x2060 || r == 0xFEFFL ||
                     lexbake_within(r, 0x202A, 0x202E) || lexbake_within(r, 0x2066, 0x2069);
#if LEXBAKE_IGNORED
    invisible = invisible || lexbake_find(lexbake_table_ignored, LEXBAKE_IGNORED, 3, r) != NULL;
#endif
    return invisible && !(LEXBAKE_INVISIBLE && lexbake_letter(r) >= 0);
}

// Reads the next character from *at on that a query does not lose.
static inline int32_t lexbake_visible(const lexbake_speller *sp, size_t *at) {
    while (*at < sp->len) {
        int32_t r = lexbake_decode(sp->s, sp->len, at);
        if (!lexbake_loses(r)) return r;
    }
    return LEXBAKE_END;
}

// Reports whether r is white space, in a dictionary that takes a run of that for one space.
static inline bool lexbake_is_space(int32_t r) {
    bool space = r == ' ' || lexbake_within(r, '\t', '\r') || r == 0x85 || r == 0xA0 || r == 0x1680 ||
                 lexbake_within(r, 0x2000, 0x200A) || lexbake_within(r, 0x2028, 0x2029) || r == 0x202F || r == 0x205F ||
                 r == 0x3000;
    return LEXBAKE_SPACES && space;
}

// Returns the character that ends at an offset above 0, and sets *start to its start.
static inline int32_t lexbake_before(const char *s, size_t end, size_t *start) {
    size_t at = end - 1;
    while (at > 0 && end - at < 4 && ((uint8_t)s[at] & 0xC0) == 0x80) at--;
    *start = at;
    int32_t r = lexbake_decode(s, end, &at);
    return at == end ? r : LEXBAKE_NONE;
}

#define LEXBAKE_CAPITAL_SIGMA 0x3A3
#define LEXBAKE_FINAL_SIGMA 0x3C2

#if LEXBAKE_SIGMA
static inline bool lexbake_in_word(int32_t r) {
    return lexbake_within(r | 0x20, 'a', 'z') || (lexbake_within(r, 0xC0, 0x3FF) && r != 0x37E && r != 0x387) ||
           lexbake_within(r, 0x1F00, 0x1FFF);
}

// Reports whether the character from start to sp->at has a Greek or Latin letter before it, and none after.
static inline bool lexbake_ends_word(const lexbake_speller *sp, size_t start) {
    size_t at = sp->at;
    return start > 0 && lexbake_in_word(lexbake_before(sp->s, start, &start)) && !lexbake_in_word(lexbake_visible(sp, &at));
}
#endif
#endif

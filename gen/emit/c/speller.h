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

#if LEXBAKE_EXACT
static inline int32_t lexbake_next_letter(lexbake_speller *sp) {
    return sp->at == sp->len ? LEXBAKE_END : lexbake_letter(lexbake_decode(sp->s, sp->len, &sp->at));
}
#else

// Reads the next character from *at on, passing over soft hyphens, zero-width
// spaces, direction marks and ignored characters unless the words have them.
static inline int32_t lexbake_visible(const lexbake_speller *sp, size_t *at) {
    while (*at < sp->len) {
        int32_t r = lexbake_decode(sp->s, sp->len, at);
        bool invisible = r == 0xAD || r == 0x200B || lexbake_within(r, 0x200E, 0x200F) || r == 0x2060 || r == 0xFEFFL ||
                         lexbake_within(r, 0x202A, 0x202E) || lexbake_within(r, 0x2066, 0x2069);
#if LEXBAKE_IGNORED
        invisible = invisible || lexbake_find(lexbake_table_ignored, LEXBAKE_IGNORED, 3, r) != NULL;
#endif
        if (!invisible || (LEXBAKE_INVISIBLE && lexbake_letter(r) >= 0)) return r;
    }
    return LEXBAKE_END;
}

#if LEXBAKE_SPACES
static inline bool lexbake_is_space(int32_t r) {
    return r == ' ' || lexbake_within(r, '\t', '\r') || r == 0x85 || r == 0xA0 || r == 0x1680 ||
           lexbake_within(r, 0x2000, 0x200A) || lexbake_within(r, 0x2028, 0x2029) || r == 0x202F || r == 0x205F ||
           r == 0x3000;
}
#endif

#if LEXBAKE_SIGMA
#define LEXBAKE_CAPITAL_SIGMA 0x3A3
#define LEXBAKE_FINAL_SIGMA 0x3C2

// Returns the character that ends at an offset above 0, and sets *start to its start.
static inline int32_t lexbake_before(const lexbake_speller *sp, size_t end, size_t *start) {
    size_t at = end - 1;
    while (at > 0 && end - at < 4 && ((uint8_t)sp->s[at] & 0xC0) == 0x80) at--;
    *start = at;
    int32_t r = lexbake_decode(sp->s, sp->len, &at);
    return at == end ? r : LEXBAKE_NONE;
}

static inline bool lexbake_in_word(int32_t r) {
    return lexbake_within(r | 0x20, 'a', 'z') || (lexbake_within(r, 0xC0, 0x3FF) && r != 0x37E && r != 0x387) ||
           lexbake_within(r, 0x1F00, 0x1FFF);
}

// Reports whether the character from start to sp->at has a Greek or Latin letter before it, and none after.
static inline bool lexbake_ends_word(const lexbake_speller *sp, size_t start) {
    size_t at = sp->at;
    return start > 0 && lexbake_in_word(lexbake_before(sp, start, &start)) && !lexbake_in_word(lexbake_visible(sp, &at));
}
#endif

#include "clusters.h"

static inline int32_t lexbake_next_spelled(lexbake_speller *sp) {
    size_t end = sp->at;
    int32_t r = lexbake_visible(sp, &end);
    if (r == LEXBAKE_END) return r;
#if LEXBAKE_SIGMA
    size_t start = sp->at;
#endif
    sp->at = end;
#if LEXBAKE_SPACES
    if (lexbake_is_space(r)) {
        while (lexbake_is_space(lexbake_visible(sp, &end))) sp->at = end;
        r = ' ';
    }
#endif
#if LEXBAKE_SIGMA
    if (r == LEXBAKE_CAPITAL_SIGMA && sp->final_form && lexbake_ends_word(sp, start)) r = LEXBAKE_FINAL_SIGMA;
#endif
    return lexbake_join_marks(sp, r);
}

// Returns the next letter, LEXBAKE_NONE or LEXBAKE_END.
static inline int32_t lexbake_next_letter(lexbake_speller *sp) {
#if LEXBAKE_CLUSTERS
    if (sp->taken < sp->n) return lexbake_letter(sp->cluster[sp->taken++]);
#endif
    size_t at = sp->at;
    if (at == sp->len) return LEXBAKE_END;
    uint8_t b = (uint8_t)sp->s[at++];
    if (b <= ' ' || b >= 0x80 || LEXBAKE_IGNORED > 0 || (at < sp->len && (uint8_t)sp->s[at] >= 0x80)) return lexbake_next_spelled(sp);
    sp->at = at; // ASCII before ASCII, the commonest case
    return lexbake_letter(b);
}
#endif

// The letters of a text, one at a time or all at once.

#if LEXBAKE_EXACT
static inline int32_t lexbake_next_letter(lexbake_speller *sp) {
    return sp->at == sp->len ? LEXBAKE_END : lexbake_letter(lexbake_decode(sp->s, sp->len, &sp->at));
}
#else

static inline int32_t lexbake_next_spelled(lexbake_speller *sp) {
    size_t end = sp->at;
    int32_t r = lexbake_visible(sp, &end);
    if (r == LEXBAKE_END) return r;
#if LEXBAKE_SIGMA
    size_t start = sp->at;
#endif
    sp->at = end;
    if (lexbake_is_space(r)) {
        while (lexbake_is_space(lexbake_visible(sp, &end))) sp->at = end;
        r = ' ';
    }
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

// Writes s as the word list would have spelled it, and returns that length. If no word can be spelled so, it returns 0.
static inline size_t lexbake_respell(char word[LEXBAKE_WORD_SIZE], const char *s, size_t len, bool final_form) {
    lexbake_speller sp;
    lexbake_spell(&sp, s, len, final_form);
    for (size_t n = 0; n < LEXBAKE_WORD_SIZE;) {
        int32_t letter = lexbake_next_letter(&sp);
        if (letter < 0) return letter == LEXBAKE_END ? n : 0;
        n = lexbake_encode(word, LEXBAKE_WORD_SIZE, n, lexbake_rune((uint32_t)letter));
    }
    return 0;
}
#endif

// A key's slot has a number: its row or, if some key has not just one, its group of rows.

#if LEXBAKE_VALUES
static inline size_t lexbake_read_values(uint32_t slot, lexbake_value *values, size_t n) {
    uint32_t number = LEXBAKE_NUMBER(numbers, slot);
#if LEXBAKE_GROUPS
    uint32_t first = LEXBAKE_NUMBER(groups, number);
    size_t count = (size_t)(LEXBAKE_NUMBER(groups, number + 1) - first);
    for (size_t i = 0; i < count && i < n; i++) lexbake_read_row(LEXBAKE_NUMBER(members, first + (uint32_t)i), values + i);
    return count;
#else
    if (n > 0) lexbake_read_row(number, values);
    return 1;
#endif
}

static inline size_t lexbake_values(const char *s, size_t len, lexbake_value *values, size_t n) {
    uint32_t slot;
    return lexbake_find_key(s, len, &slot) ? lexbake_read_values(slot, values, n) : 0;
}

static inline bool lexbake_get(const char *s, size_t len, lexbake_value *value) {
    return lexbake_values(s, len, value, 1) > 0;
}

static inline size_t lexbake_get_suffix(const char *s, size_t len, lexbake_value *value) {
    size_t n = lexbake_longest_suffix(s, len);
    if (n == 0) return 0;
#if LEXBAKE_EXACT
    uint32_t slot = lexbake_slot(s + len - n, n);
#else
    char word[LEXBAKE_WORD_SIZE];
    uint32_t slot = lexbake_slot(word, lexbake_respell_key(word, s + len - n, n));
#endif
    return lexbake_read_values(slot, value, 1) > 0 ? n : 0;
}
#endif

#if LEXBAKE_EDITS
static inline size_t lexbake_edit_suffix(const char *s, size_t len, size_t *erase, const char **ending) {
    size_t n = lexbake_longest_suffix(s, len);
    if (n > 0) {
        uint32_t slot = lexbake_slot(s + len - n, n);
        *erase = (size_t)LEXBAKE_NUMBER(erased, slot);
        *ending = (const char *)lexbake_table_endings + LEXBAKE_NUMBER(ending_starts, slot);
    }
    return n;
}
#endif

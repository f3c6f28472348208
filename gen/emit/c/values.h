#if LEXBAKE_VALUES
static inline bool lexbake_get(const char *s, size_t len, lexbake_value *value) {
    uint32_t rank;
    if (!lexbake_rank(s, len, &rank)) return false;
    uint32_t n = lexbake_field(lexbake_table_numbers, rank * LEXBAKE_NUMBER_BITS, LEXBAKE_NUMBER_BITS);
#if LEXBAKE_STRINGS
    *value = (const char *)lexbake_table_text + lexbake_field(lexbake_table_starts, n * LEXBAKE_START_BITS, LEXBAKE_START_BITS);
#elif LEXBAKE_LISTED
    lexbake_element element; // read by bytes, as it may be in program memory
    for (size_t i = 0; i < sizeof element; i++) {
        ((uint8_t *)&element)[i] = LEXBAKE_READ8((const uint8_t *)(lexbake_table_list + n) + i);
    }
    *value = element;
#else
    *value = (lexbake_value)(LEXBAKE_LEAST + n);
#endif
    return true;
}
#endif

// lexbake_join_marks takes the marks after r that join it, and returns the first letter that they make.

#if !LEXBAKE_CLUSTERS && !LEXBAKE_EXACT
// In this alphabet, each mark can only join the letter before it.
static inline int32_t lexbake_join_marks(lexbake_speller *sp, int32_t r) {
    r = lexbake_first_part(r);
    for (size_t end = sp->at;; sp->at = end) {
        int32_t mark = lexbake_visible(sp, &end);
        int32_t joined = mark < 0x300 ? LEXBAKE_NONE : lexbake_join(r, lexbake_first_part(mark));
        if (joined < 0) return lexbake_letter(r);
        r = joined;
        if (mark == 0x344) {
            joined = lexbake_join(r, 0x301);
            r = joined >= 0 ? joined : lexbake_join(lexbake_fold(r), 0x301);
        }
    }
}
#elif LEXBAKE_CLUSTERS

static inline uint8_t lexbake_class(int32_t r) {
#if LEXBAKE_CLASSES
    const uint8_t *found = lexbake_find(lexbake_table_classes, LEXBAKE_CLASSES, 4, r);
    if (found != NULL) return LEXBAKE_READ8(found);
#endif
    (void)r;
    return 0;
}

static inline void lexbake_append(lexbake_speller *sp, int32_t r) {
    if (sp->n < LEXBAKE_LONGEST_CLUSTER) sp->cluster[sp->n++] = r;
}

// Adds r's canonical decomposition to the cluster, as far as the tables know it.
static inline void lexbake_append_parts(lexbake_speller *sp, int32_t r) {
#if LEXBAKE_PARTS
    const uint8_t *parts = lexbake_find(lexbake_table_parts, LEXBAKE_PARTS, 15, r);
    if (parts != NULL) {
        for (size_t i = 0; i < 12 && lexbake_uint24(parts + i) != 0; i += 3) {
            lexbake_append(sp, (int32_t)lexbake_uint24(parts + i));
        }
        return;
    }
#endif
    lexbake_append(sp, lexbake_first_part(r));
    if (r == 0x344) lexbake_append(sp, 0x301);
}

// Sorts the cluster's marks by class, and joins each that can be to the letter before it.
static inline void lexbake_compose(lexbake_speller *sp) {
    int32_t *c = sp->cluster;
    unsigned base = 0, n = 1;
    for (unsigned i = 1; i < sp->n; i++) {
        for (unsigned j = i; j > 0 && lexbake_class(c[j]) != 0 && lexbake_class(c[j - 1]) > lexbake_class(c[j]); j--) {
            int32_t mark = c[j];
            c[j] = c[j - 1];
            c[j - 1] = mark;
        }
    }
    for (unsigned i = 1; i < sp->n; i++) {
        // A mark of the same class, or another letter, stands in the way.
        uint8_t before = lexbake_class(c[n - 1]), own = lexbake_class(c[i]);
        int32_t joined = n - 1 == base || (before != 0 && before < own) ? lexbake_join(c[base], c[i]) : LEXBAKE_NONE;
        if (joined >= 0) {
            c[base] = joined;
            continue;
        }
        if (own == 0) base = n;
        c[n++] = c[i];
    }
    sp->n = n;
}

// A folded letter may join the mark after it, and the result may fold again.
static inline void lexbake_fold_cluster(lexbake_speller *sp) {
    for (unsigned round = 0; round < LEXBAKE_LONGEST_CLUSTER; round++) {
        int32_t folded[LEXBAKE_LONGEST_CLUSTER];
        bool changed = false;
        lexbake_compose(sp);
        unsigned n = sp->n;
        if (n == 1 && lexbake_letter(sp->cluster[0]) >= 0) return;
        for (unsigned i = 0; i < n; i++) {
            folded[i] = lexbake_fold(sp->cluster[i]);
            changed = changed || folded[i] != sp->cluster[i];
        }
        if (!changed) return;
        sp->n = 0;
        for (unsigned i = 0; i < n; i++) lexbake_append_parts(sp, folded[i]);
    }
}

// In this alphabet, marks may be letters themselves, or may change places.
static inline int32_t lexbake_join_marks(lexbake_speller *sp, int32_t r) {
    sp->n = 0;
    lexbake_append_parts(sp, r);
    for (size_t end = sp->at; sp->n + 4 <= LEXBAKE_LONGEST_CLUSTER; sp->at = end) {
        int32_t next = lexbake_visible(sp, &end);
        unsigned n = sp->n;
        if (next < 0x300) break;
        lexbake_append_parts(sp, next);
        int32_t first = sp->cluster[n];
        if (lexbake_class(first) == 0) {
            sp->n = n;
            lexbake_compose(sp);
            if (lexbake_join(sp->cluster[sp->n - 1], first) < 0) break;
            lexbake_append_parts(sp, next);
        }
    }
    lexbake_fold_cluster(sp);
    sp->taken = 1;
    return lexbake_letter(sp->cluster[0]);
}
#endif

// Searching from the end of a text, in the table suffixes: an automaton of the keys' bytes, last
// byte first. It is made of whole bytes, which an 8-bit processor reads fastest. A node starts with one:
//
//       7       6       5       4      3       0
//     [ final | 0     | ends  | count of bytes   ]   a run: those bytes follow, and then the next node,
//                                                    unless a key ends there and no other goes on
//     [ final | 1     | 0     | wide | count - 1 ]   a list: those bytes follow, and then a distance for each
//     [ final | 1     | 1     | wide | 0         ]   a range: a first byte and the last less the first follow,
//                                                    and then a distance for each byte, or 0 for no edge
//     [ 0                                        ]   a jump: a wide distance follows
//
// A distance counts from its own place to a node. It takes one byte or, if wide, LEXBAKE_DISTANCE_SIZE.

#define LEXBAKE_ENDS_HERE 0x80U
#define LEXBAKE_BRANCHES 0x40U
#define LEXBAKE_ENDS_AFTER 0x20U
#define LEXBAKE_RANGE 0x20U
#define LEXBAKE_WIDE 0x10U

#define LEXBAKE_ANYWHERE (-1) // in place of a separator
#define LEXBAKE_NO_START ((size_t)-1)

// A place in the table: a node's first byte, and what follows. Inside a run, both have moved on.
typedef struct {
    const uint8_t *at;
    uint8_t head;
} lexbake_node;

static inline size_t lexbake_distance(const uint8_t *at) {
#if LEXBAKE_DISTANCE_SIZE > 3
    return (size_t)(lexbake_uint24(at) | (uint32_t)LEXBAKE_READ8(at + 3) << 24);
#elif LEXBAKE_DISTANCE_SIZE > 2
    return (size_t)lexbake_uint24(at);
#else
    return lexbake_uint16(at);
#endif
}

static inline lexbake_node lexbake_text_end(void) {
    lexbake_node root = {lexbake_table_suffixes + 1, LEXBAKE_READ8(lexbake_table_suffixes)};
    return root;
}

// Moves on by the byte before those that led here, if some key has it.
static inline bool lexbake_step_back(lexbake_node *node, uint8_t b) {
    const uint8_t *at = node->at;
    uint8_t head = node->head, i;
    if (!(head & LEXBAKE_BRANCHES)) {
        if ((head & 31) == 0 || LEXBAKE_READ8(at) != b) return false;
        node->at = ++at;
        node->head = head = (uint8_t)((head & ~LEXBAKE_ENDS_HERE) - 1);
        if (head == LEXBAKE_ENDS_AFTER) node->head = LEXBAKE_ENDS_HERE;
        if (head != 0) return true;
    } else {
        if (head & LEXBAKE_RANGE) {
            i = (uint8_t)(b - LEXBAKE_READ8(at));
            if (i > LEXBAKE_READ8(at + 1)) return false;
            at += 2;
        } else {
            uint8_t last = head & 15;
            for (i = 0; LEXBAKE_READ8(at + i) != b; i++) {
                if (i == last) return false;
            }
            at += last + 1;
        }
        at += head & LEXBAKE_WIDE ? LEXBAKE_DISTANCE_SIZE * i : i;
        size_t distance = head & LEXBAKE_WIDE ? lexbake_distance(at) : LEXBAKE_READ8(at);
        if (distance == 0) return false;
        at += distance;
    }
    for (; (head = LEXBAKE_READ8(at)) == 0 && LEXBAKE_JUMPS; at += lexbake_distance(at)) at++;
    node->head = head;
    node->at = at + 1;
    return true;
}

static inline bool lexbake_may_start(const char *s, size_t at, int separator) {
    return separator == LEXBAKE_ANYWHERE || at == 0 || (uint8_t)s[at - 1] == separator;
}

// Returns the start of the longest key that ends s as the list spells it, or LEXBAKE_NO_START.
static inline size_t lexbake_spelled_start(const char *s, size_t at, int separator) {
    lexbake_node node = lexbake_text_end();
    for (size_t start = LEXBAKE_NO_START;;) {
        if (node.head & LEXBAKE_ENDS_HERE && lexbake_may_start(s, at, separator)) start = at;
        if (at == 0 || !lexbake_step_back(&node, lexbake_byte(s[--at]))) return start;
    }
}

#if LEXBAKE_EXACT
#define lexbake_suffix_start lexbake_spelled_start
#else

// Writes s as the list spells it, and returns that length, or 0 if it is no key.
static inline size_t lexbake_respell_key(char word[LEXBAKE_WORD_SIZE], const char *s, size_t len) {
    for (int form = LEXBAKE_SIGMA; form >= 0; form--) {
        size_t n = lexbake_respell(word, s, len, form == 1);
        if (n > 0 && lexbake_spelled_start(word, n, LEXBAKE_ANYWHERE) == 0) return n;
    }
    return 0;
}

// Is lexbake_suffix_start for any text. It tries each start that leaves no more letters than a key has.
static inline size_t lexbake_try_starts(const char *s, size_t len, int separator) {
    size_t start = LEXBAKE_NO_START, at = len;
    size_t first = separator == LEXBAKE_ANYWHERE ? 0 : len - lexbake_longest_spelling(len);
    // A letter takes up to four characters.
    for (uint32_t room = 4 * LEXBAKE_MOST_LETTERS + 1; at > first && room > 0;) {
        char word[LEXBAKE_WORD_SIZE];
        size_t earlier;
        int32_t r = lexbake_before(s, at, &at);
        if (r < 0) break;
        if (!lexbake_loses(r) && !lexbake_is_space(r)) room--;
        // A start at what a query loses, or inside a run of spaces, gives the same letters as another.
        if (separator == LEXBAKE_ANYWHERE && (lexbake_loses(r) || (lexbake_is_space(r) && at > 0 && lexbake_is_space(lexbake_before(s, at, &earlier))))) continue;
        if (lexbake_may_start(s, at, separator) && lexbake_respell_key(word, s + at, len - at) > 0) start = at;
    }
    return start;
}

// Reports whether the letter for a character does not depend on those around it.
static inline bool lexbake_stands_alone(int32_t r) {
    if (r < 0x80 && LEXBAKE_IGNORED == 0) return !lexbake_is_space(r);
    return !LEXBAKE_CLUSTERS && !lexbake_loses(r) && !lexbake_is_space(r) && lexbake_first_part(r) == r &&
           !lexbake_within(r, LEXBAKE_FIRST_MARK, LEXBAKE_LAST_MARK) && !(LEXBAKE_SIGMA && r == LEXBAKE_CAPITAL_SIGMA);
}

// Returns the start of the longest key that ends s in any spelling, or LEXBAKE_NO_START.
static inline size_t lexbake_suffix_start(const char *s, size_t len, int separator) {
    lexbake_node node = lexbake_text_end();
    for (size_t start = LEXBAKE_NO_START, at = len;;) {
        if (node.head & LEXBAKE_ENDS_HERE && lexbake_may_start(s, at, separator)) start = at;
        if (at == 0) return start;
        int32_t r = (uint8_t)s[--at];
        if (r >= 0x80) r = lexbake_before(s, at + 1, &at);
        if (!lexbake_stands_alone(r)) return lexbake_try_starts(s, len, separator);
        int32_t letter = lexbake_letter(r);
        if (letter < 0) return start;
        char bytes[5];
        for (size_t n = lexbake_encode(bytes, sizeof bytes, 0, lexbake_rune((uint32_t)letter)); n > 0;) {
            if (!lexbake_step_back(&node, (uint8_t)bytes[--n])) return start;
        }
    }
}
#endif

static inline size_t lexbake_longest_suffix(const char *s, size_t len) {
    size_t start = lexbake_suffix_start(s, len, LEXBAKE_ANYWHERE);
    return start == LEXBAKE_NO_START ? 0 : len - start;
}

static inline bool lexbake_match_suffix(const char *s, size_t len, char separator, size_t *start) {
    size_t found = lexbake_suffix_start(s, len, (uint8_t)separator);
    if (found != LEXBAKE_NO_START) *start = found;
    return found != LEXBAKE_NO_START;
}

// This is the C reader. The generator copies it from the first blank line on,
// with each quoted include in its place, its own text for facts.h, tables.h and
// rows.h, and the dictionary's name for each "lexbake" that starts an identifier.

// Text is UTF-8 with its length in bytes, and any bytes are a safe query. A
// query gets the case and letter folds that the list got. If some key is not
// UTF-8, each byte counts as a character. Nothing here calls a library,
// recurses or writes outside its stack and the caller's variables.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "facts.h"

// Reports whether s is a word.
static inline bool lexbake_contains(const char *s, size_t len);

// Reports whether any word starts with s, or is s.
static inline bool lexbake_has_prefix(const char *s, size_t len);

// Returns the length in bytes of the longest word that s starts with, or 0.
static inline size_t lexbake_longest_prefix(const char *s, size_t len);

// Returns the length in bytes of the longest word that s ends with, or 0.
static inline size_t lexbake_longest_suffix(const char *s, size_t len);

// Each finds the longest word that is s, or that a separator parts from the rest of s. So with '.',
// example.com ends ads.example.com and sets *start to 4; with '/', /api starts /api/users and sets *end to 4.
static inline bool lexbake_match_suffix(const char *s, size_t len, char separator, size_t *start);
static inline bool lexbake_match_prefix(const char *s, size_t len, char separator, size_t *end);

// Returns the number of words that start with prefix.
static inline uint32_t lexbake_count(const char *prefix, size_t len);

// Writes word number n, from 0 and in code-point order, of those that start with
// prefix. It returns the word's length in bytes, or 0 if there are too few.
// If the length is size or more, the word and its NUL do not fit, and buffer
// gets an empty string. LEXBAKE_WORD_SIZE is always enough. prefix may be in buffer.
static inline size_t lexbake_complete(const char *prefix, size_t len, uint32_t n, char *buffer, size_t size);

#if LEXBAKE_WEIGHTS
// Writes the n heaviest words that start with prefix, the heaviest first and equals in code-point
// order, and returns how many there were. It suits a short list: its time grows with n * n.
static inline size_t lexbake_heaviest(const char *prefix, size_t len, char words[][LEXBAKE_WORD_SIZE], size_t n);
#endif

// Reports whether s is a word, and if so sets *index to its place, from 0: in
// the file with --keep-order, and else in code-point order.
static inline bool lexbake_index(const char *s, size_t len, uint32_t *index);

// Writes the word that has an index, as lexbake_complete does.
static inline size_t lexbake_at(uint32_t index, char *buffer, size_t size);

#if LEXBAKE_VALUES
// Reports whether s is a key with a value, and if so sets *value to that, or to its first.
// A string ends with NUL and lies in the tables, which on AVR are in program memory.
static inline bool lexbake_get(const char *s, size_t len, lexbake_value *value);

// Returns how many values s has, and writes the first n of them, in the order of their file.
static inline size_t lexbake_values(const char *s, size_t len, lexbake_value *values, size_t n);

// Is lexbake_longest_suffix, and also sets *value as lexbake_get does. If that key has no value, it returns 0.
static inline size_t lexbake_get_suffix(const char *s, size_t len, lexbake_value *value);
#endif

#if LEXBAKE_EDITS
// Is lexbake_get_suffix, with the value as an edit of s: take *erase bytes off its end, and add
// *ending. That is what an autocorrection types, and it needs much less flash than whole values.
static inline size_t lexbake_edit_suffix(const char *s, size_t len, size_t *erase, const char **ending);
#endif

// A cursor stands at the end of a prefix. Copy it to keep a place.
typedef struct {
    uint32_t place; // private
    bool is_word;
} lexbake_cursor;

// Returns the cursor of the empty prefix.
static inline lexbake_cursor lexbake_root(void);

// Each moves a cursor on, by one character or by a text, and reports whether any
// word starts so. If none does, the cursor stays.
static inline bool lexbake_step(lexbake_cursor *cursor, uint32_t code_point);
static inline bool lexbake_walk(lexbake_cursor *cursor, const char *s, size_t len);

// Edges are the characters that can follow a cursor, in order:
//
//     lexbake_edges e = lexbake_edges_from(cursor);
//     while (lexbake_next_edge(&e)) show(lexbake_edge_code_point(&e), e.target.is_word);
typedef struct {
    lexbake_cursor target;
    uint32_t letter, next; // private
} lexbake_edges;

static inline lexbake_edges lexbake_edges_from(lexbake_cursor cursor);
static inline bool lexbake_next_edge(lexbake_edges *edges);
static inline uint32_t lexbake_edge_code_point(const lexbake_edges *edges);

// All that follows is private, but for the settings at its start.

#include "storage.h"
#include "tables.h"
#include "letters.h"
#include "speller.h"
#include "clusters.h"
#include "spelling.h"
#include "walk.h"
#include "ranks.h"
#include "weights.h"
#include "hash.h"
#include "suffixes.h"
#include "rows.h"
#include "values.h"

// The generator writes these for each dictionary, as it does facts.h. The format
// is that of TablesV1 and SpellingV1 in package dawg, with these changes:
//
//   - codes starts at the code point CODES_START, and folds has what it leaves out.
//   - symbols is an array of words.
//   - Values and indexes go by rank, so no hash is needed.
//   - Each string value ends with NUL.

#define LEXBAKE_ROOT 8UL
#define LEXBAKE_SYMBOL_BITS 8
#define LEXBAKE_LETTER_BITS 5
#define LEXBAKE_WIDEST 32 // no bit field of the tables is wider
#define LEXBAKE_PENDING 8 // the most states with edges still to come, on any path
#define LEXBAKE_CODES_START 65L

// The number of records in each table.
#define LEXBAKE_RUNES 26UL
#define LEXBAKE_CODES 58UL
#define LEXBAKE_FOLDS 2UL
#define LEXBAKE_JOINS 2UL
#define LEXBAKE_PARTS 2UL
#define LEXBAKE_CLASSES 2UL
#define LEXBAKE_MARK_FOLDS 2UL
#define LEXBAKE_IGNORED 2UL

// Each is 1 or 0. EXACT, CLUSTERS, STRINGS and LISTED come from the linter's flags.
#define LEXBAKE_UNCODED 1 // some letter is not in codes
#define LEXBAKE_INVISIBLE 1 // some letter may be invisible
#define LEXBAKE_HANGUL 1
#define LEXBAKE_SPACES (!LEXBAKE_EXACT)
#define LEXBAKE_SIGMA (!LEXBAKE_EXACT)
#define LEXBAKE_ORDERED 1

#define LEXBAKE_ORDER_BITS 10
#define LEXBAKE_NUMBER_BITS 10
#define LEXBAKE_START_BITS 10
#define LEXBAKE_LEAST 0UL // added to a value's number, in unsigned arithmetic

typedef int32_t lexbake_element;

extern const uint32_t lexbake_table_symbols[];
extern const lexbake_element lexbake_table_list[];
extern const uint8_t lexbake_table_bits[], lexbake_table_runes[], lexbake_table_codes[], lexbake_table_folds[],
    lexbake_table_joins[], lexbake_table_parts[], lexbake_table_classes[], lexbake_table_mark_folds[],
    lexbake_table_indexes[], lexbake_table_ranks[], lexbake_table_numbers[], lexbake_table_starts[],
    lexbake_table_text[], lexbake_table_ignored[];

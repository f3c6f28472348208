// The generator writes these for each dictionary, as it does facts.h. The format
// is that of TablesV1 and SpellingV1 in package dawg, with these changes:
//
//   - codes starts at the code point CODES_START, and folds has what it leaves out.
//   - symbols is an array of words.
//   - Indexes go by rank.
//
// hash.h, suffixes.h, values.h and weights.h describe their own tables.

#define LEXBAKE_ROOT 8UL
#define LEXBAKE_SYMBOL_BITS 8
#define LEXBAKE_LETTER_BITS 5
#define LEXBAKE_WIDEST 32 // no bit field of the tables is wider
#define LEXBAKE_PENDING 8 // the most states with edges still to come, on any path
#define LEXBAKE_CODES_START 65L
#define LEXBAKE_MOST_LETTERS 31UL
#define LEXBAKE_FIRST_MARK 0x300L // each character that joins the one before it is in this range
#define LEXBAKE_LAST_MARK 0x36FL

#define LEXBAKE_SEED 1UL
#define LEXBAKE_BUCKETS 256UL
#define LEXBAKE_BUCKET_SHIFT 0
#define LEXBAKE_SLOTS 1032UL // or 0 if there is no hash
#define LEXBAKE_SLOT_SHIFT 1
#define LEXBAKE_OFFSET_SIZE 4 // keys has each key after its length, in 1 byte or 2, and offsets has its place
#define LEXBAKE_DISTANCE_SIZE 3

// The number of records in each table.
#define LEXBAKE_RUNES 26UL
#define LEXBAKE_CODES 58UL
#define LEXBAKE_FOLDS 2UL
#define LEXBAKE_JOINS 2UL
#define LEXBAKE_PARTS 2UL
#define LEXBAKE_CLASSES 2UL
#define LEXBAKE_MARK_FOLDS 2UL
#define LEXBAKE_IGNORED 2UL

// Each is 1 or 0. EXACT, CLUSTERS and FAST come from the linter's flags.
#define LEXBAKE_UNCODED 1 // some letter is not in codes
#define LEXBAKE_INVISIBLE 1 // some letter may be invisible
#define LEXBAKE_HANGUL 1
#define LEXBAKE_SPACES (!LEXBAKE_EXACT)
#define LEXBAKE_SIGMA (!LEXBAKE_EXACT)
#define LEXBAKE_ORDERED 1
#define LEXBAKE_ASCII_CASE LEXBAKE_EXACT
#define LEXBAKE_PLAIN_ASCII 1 // no ASCII character but a capital is folded
#define LEXBAKE_BYTES 0 // some key is not UTF-8
#define LEXBAKE_EMPTY_KEY LEXBAKE_EXACT
#define LEXBAKE_MIDDLES LEXBAKE_FAST // the hash reads all of a key
#define LEXBAKE_JUMPS 1
#define LEXBAKE_GROUPS LEXBAKE_FAST

#define LEXBAKE_WIDTH_indexes 10
#define LEXBAKE_WIDTH_ranks 10
#define LEXBAKE_WIDTH_numbers 10
#define LEXBAKE_WIDTH_groups 10
#define LEXBAKE_WIDTH_members 10
#define LEXBAKE_WIDTH_erased 10
#define LEXBAKE_WIDTH_ending_starts 10
#define LEXBAKE_WIDTH_levels 10
#define LEXBAKE_WIDTH_winners 10

extern const uint32_t lexbake_table_symbols[];
extern const int32_t lexbake_table_list[];
extern const uint8_t lexbake_table_bits[], lexbake_table_runes[], lexbake_table_codes[], lexbake_table_folds[],
    lexbake_table_joins[], lexbake_table_parts[], lexbake_table_classes[], lexbake_table_mark_folds[],
    lexbake_table_ignored[], lexbake_table_indexes[], lexbake_table_ranks[], lexbake_table_pilots[],
    lexbake_table_offsets[], lexbake_table_keys[], lexbake_table_suffixes[], lexbake_table_numbers[],
    lexbake_table_groups[], lexbake_table_members[], lexbake_table_erased[], lexbake_table_ending_starts[],
    lexbake_table_endings[], lexbake_table_levels[], lexbake_table_winners[];

// The generator writes these for each dictionary. The ones here let a linter see
// all of the reader: its flags turn the parts on and off.

#define LEXBAKE_COUNT 1000UL
#define LEXBAKE_WORD_SIZE 32
#define LEXBAKE_VALUES 1
#define LEXBAKE_EDITS LEXBAKE_EXACT
#define LEXBAKE_WEIGHTS 1
typedef int32_t lexbake_value;

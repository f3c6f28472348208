// The generator writes these for each dictionary. The ones here let a linter see
// all of the reader: its flags turn the parts on and off.

#define LEXBAKE_COUNT 1000UL
#define LEXBAKE_WORD_SIZE 32
#define LEXBAKE_VALUES 1
#if LEXBAKE_STRINGS
typedef const char *lexbake_value;
#else
typedef int32_t lexbake_value;
#endif

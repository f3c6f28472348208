// Where the tables lie. Each source file that includes this header defines them,
// and the linker keeps one copy; on bare metal it needs --gc-sections for that.
// There are three settings, to define before the include:
//
//     LEXBAKE_EXTERN          leaves the tables to another source file
//     LEXBAKE_STORAGE(name)   the attributes of a table, such as its section
//     LEXBAKE_READ8(address)  how to read a table, with LEXBAKE_READ32

#ifndef LEXBAKE_STORAGE
#if defined(__AVR__)
#define LEXBAKE_STORAGE(name) __attribute__((weak, section(".progmem.data." #name)))
#elif defined(_WIN32)
#define LEXBAKE_STORAGE(name) __declspec(selectany)
#elif defined(__GNUC__) && defined(__ELF__) && defined(__unix__)
#define LEXBAKE_STORAGE(name) __attribute__((weak, section(".gnu.linkonce.r." #name)))
#elif defined(__GNUC__) && defined(__ELF__)
#define LEXBAKE_STORAGE(name) __attribute__((weak, section(".rodata." #name)))
#elif defined(__GNUC__)
#define LEXBAKE_STORAGE(name) __attribute__((weak))
#else
#define LEXBAKE_STORAGE(name)
#endif
#endif

#ifndef LEXBAKE_READ8
#if defined(__AVR__)
#include <avr/pgmspace.h>
#define LEXBAKE_READ8(address) pgm_read_byte(address)
#define LEXBAKE_READ32(address) pgm_read_dword(address)
#else
#define LEXBAKE_READ8(address) (*(address))
#define LEXBAKE_READ32(address) (*(address))
#endif
#endif

#ifdef __cplusplus
#define LEXBAKE_CONST extern const
#else
#define LEXBAKE_CONST const
#endif

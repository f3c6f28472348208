// Where the tables lie. Each source file that includes this header defines them,
// and the linker keeps one copy; on bare metal it needs --gc-sections for that.
// There are three settings, to define before the include:
//
//     LEXBAKE_EXTERN          leaves the tables to another source file
//     LEXBAKE_STORAGE(name)   the attributes of a table, such as its section
//     LEXBAKE_READ8(address)  how to read a table, with LEXBAKE_READ32
//
// The tables that many programs never read are static, so that the compiler drops them: those
// of suffixes, of weights and, in layout fast, of prefixes. With LEXBAKE_STORAGE they are like the others.

#ifdef LEXBAKE_STORAGE
#define LEXBAKE_SHARES_ALL 1
#define LEXBAKE_OPTIONAL(name) LEXBAKE_STORAGE(name) LEXBAKE_CONST
#elif defined(__AVR__)
#define LEXBAKE_OPTIONAL(name) __attribute__((section(".progmem.data." #name))) static const
#else
#define LEXBAKE_OPTIONAL(name) static const
#endif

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
#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__)
#define LEXBAKE_LOADS_WORDS 1 // four bytes from any address are one load
#endif
#endif
#endif

#if defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ < 4
#define LEXBAKE_SHORT_POINTERS 1 // no table can have 32 KB
#endif

#ifdef __cplusplus
#define LEXBAKE_CONST extern const
#else
#define LEXBAKE_CONST const
#endif

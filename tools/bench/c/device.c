// Looks up each line of the input on a Cortex-M or an ATmega. It prints how many lines there were, and the ticks of
// a timer that lookup took in all. On a Cortex-M it then prints the most stack that lookup took.
#include <stdbool.h>

#include "console.h"

bool lookup(const char *s, size_t len);

#ifdef __AVR__
#include <avr/io.h>

// A tick is a cycle.
#define START_TIMER() (TCCR1B = 1)
#define TICKS() TCNT1
enum { WORDS = 0 };
static volatile uint32_t *const top = NULL;
#else
#define SYSTICK ((volatile uint32_t *)0xE000E010)
#define START_TIMER() (SYSTICK[1] = 0xFFFFFF, SYSTICK[0] = 5)
#define TICKS() (uint16_t)~SYSTICK[2]
enum { WORDS = 100 };
#endif

#define PAINT 0x5AC3F00DUL

void program_main(void) {
    char line[40];
    uint32_t lines = 0, ticks = 0, deepest = 0;
    START_TIMER();
    for (int len; (len = read_line(line, (int)sizeof line - 1)) >= 0 && len < (int)sizeof line; lines++) {
#ifndef __AVR__
        volatile uint32_t *top;
        __asm__ volatile("mov %0, sp" : "=r"(top));
#endif
        line[len] = '\0';
        for (uint32_t i = 1; i <= WORDS; i++) *(top - i) = PAINT;
        uint16_t start = TICKS();
        lookup(line, (size_t)len);
        ticks += (uint16_t)(TICKS() - start);
        for (uint32_t i = deepest + 1; i <= WORDS; i++) {
            if (*(top - i) != PAINT) deepest = i;
        }
    }
    write_number(lines);
    write_text(" ");
    write_number(ticks);
    write_text(" ");
    write_number(4 * deepest);
}

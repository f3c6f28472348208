// Prints the most stack that lookup takes on a Cortex-M, over the lines of the input.
#include <stdbool.h>

#include "console.h"

bool lookup(const char *s, size_t len);

enum { PAINT = 0x5AC3F00D, WORDS = 100 };

void program_main(void) {
    char line[64];
    uint32_t deepest = 0;
    for (int len; (len = read_line(line, (int)sizeof line - 1)) >= 0 && len < (int)sizeof line;) {
        volatile uint32_t *top;
        __asm__ volatile("mov %0, sp" : "=r"(top));
        line[len] = '\0';
        for (uint32_t i = 1; i <= WORDS; i++) *(top - i) = PAINT;
        lookup(line, (size_t)len);
        for (uint32_t i = deepest + 1; i <= WORDS; i++) {
            if (*(top - i) != PAINT) deepest = i;
        }
    }
    write_number(4 * deepest);
}

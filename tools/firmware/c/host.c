// The console of an ordinary computer.
#include <stdio.h>

#include "console.h"

int board_read(void) { return getchar(); }

void board_write(uint8_t b) { putchar(b); }

int main(void) {
    program_main();
    return 0;
}

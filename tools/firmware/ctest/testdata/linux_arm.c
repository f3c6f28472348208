// A console for Linux on Arm with no C library, of which Debian has no big-endian one.
#include "console.h"

enum { EXIT = 1, READ = 3, WRITE = 4 };

static long call(long number, long file, uint8_t *b) {
    register long r0 __asm__("r0") = file, r1 __asm__("r1") = (long)b, r2 __asm__("r2") = 1, r7 __asm__("r7") = number;
    __asm__ volatile("svc 0" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r7) : "memory");
    return r0;
}

int board_read(void) {
    uint8_t b = 0;
    return call(READ, 0, &b) == 1 ? b : -1;
}

void board_write(uint8_t b) { call(WRITE, 1, &b); }

void start(void) {
    program_main();
    call(EXIT, 0, NULL);
}

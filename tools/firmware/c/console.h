// What a program here needs from its board. cortex_m.c, avr.c and host.c each
// provide it, and call program_main.
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stddef.h>
#include <stdint.h>

// Returns the next byte of input, or -1 at its end.
int board_read(void);
void board_write(uint8_t b);
void program_main(void);

static inline void write_text(const char *text) {
    while (*text) board_write((uint8_t)*text++);
}

// It subtracts, as the smallest processors cannot divide.
static inline void write_number(uint32_t n) {
    uint32_t powers[10];
    int count = 0;
    for (uint32_t power = 1; count == 0 || (count < 10 && power <= n); power *= 10) powers[count++] = power;
    while (count-- > 0) {
        uint8_t digit = '0';
        for (; n >= powers[count]; n -= powers[count]) digit++;
        board_write(digit);
    }
}

// Reads a line, without its end, and returns its length, or -1 at the end of the
// input. A length over size says that the rest of the line was dropped.
static inline int read_line(char *line, int size) {
    int len = 0, b;
    while ((b = board_read()) != '\n') {
        if (b < 0) return len > 0 ? len : -1;
        if (b == '\r') continue;
        if (len < size) line[len] = (char)b;
        if (len <= size) len++;
    }
    return len;
}

#endif

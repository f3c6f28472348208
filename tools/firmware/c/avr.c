// Start-up and console for an ATmega328P at 16 MHz, as on an Arduino Uno. The
// console is its serial port at 9,600 baud, and Ctrl-D ends the input.
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "console.h"

#ifndef BAUD
#define BAUD 9600
#endif

int board_read(void) {
    static uint8_t last;
    if (last != 4) {
        loop_until_bit_is_set(UCSR0A, RXC0);
        last = UDR0;
    }
    return last == 4 ? -1 : last;
}

void board_write(uint8_t b) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = b;
}

int main(void) {
    UBRR0 = 16000000 / 16 / BAUD - 1;
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
    program_main();
    cli();
    sleep_mode(); // for good, which ends a simulation
    return 0;
}

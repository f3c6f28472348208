// Runs an ATmega328P program under simavr, with its serial port on standard input
// and output. The simavr command has no way to feed that port.
#include <stdio.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

static void print_byte(avr_irq_t *irq, uint32_t value, void *unused) {
    (void)irq;
    (void)unused;
    putchar((int)value);
}

// simavr calls this when the program waits for a byte and has none.
static void send_byte(avr_irq_t *irq, uint32_t value, void *port) {
    (void)irq;
    (void)value;
    int b = fflush(stdout) == 0 ? getchar() : EOF;
    avr_raise_irq(port, b == EOF ? 4 : (uint32_t)b);
}

static void log_errors(avr_t *avr, const int level, const char *format, va_list args) {
    (void)avr;
    if (level == LOG_ERROR) (void)vfprintf(stderr, format, args);
}

int main(int argc, char **argv) {
    static elf_firmware_t program;
    avr_global_logger_set(log_errors);
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    if (argc != 2 || avr == NULL || elf_read_firmware(argv[1], &program) != 0) {
        (void)fputs("usage: simulator PROGRAM.elf\n", stderr);
        return 2;
    }
    avr_init(avr);
    program.frequency = 16000000;
    avr_load_firmware(avr, &program);
    uint32_t flags = 0; // no echo of its own, and no pauses
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_t *port = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(port + UART_IRQ_OUTPUT, print_byte, NULL);
    avr_irq_register_notify(port + UART_IRQ_OUT_XON, send_byte, port + UART_IRQ_INPUT);
    int state = cpu_Running;
    while (state != cpu_Done && state != cpu_Crashed) state = avr_run(avr);
    return state == cpu_Crashed;
}

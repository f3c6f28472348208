// Start-up and console for any Cortex-M, for a program with no global variables
// to set. The console is Arm semihosting, which qemu and debug probes serve.
#include "console.h"

extern uint32_t stack_top[];

enum { SYS_OPEN = 1, SYS_WRITE = 5, SYS_READ = 6, SYS_EXIT = 0x18 };
enum { MODE_STDIN = 0, MODE_STDOUT = 4 };
enum { EXIT_OK = 0x20026, EXIT_FAULT = 0x20023 };

static uintptr_t semihost(uintptr_t call, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = call, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

static uintptr_t semihost3(uintptr_t call, uintptr_t a, uintptr_t b, uintptr_t c) {
    uintptr_t block[] = {a, b, c};
    return semihost(call, (uintptr_t)block);
}

static uintptr_t input, output;

int board_read(void) {
    uint8_t b = 0;
    return semihost3(SYS_READ, input, (uintptr_t)&b, 1) == 0 ? b : -1;
}

void board_write(uint8_t b) { semihost3(SYS_WRITE, output, (uintptr_t)&b, 1); }

void reset(void) {
    input = semihost3(SYS_OPEN, (uintptr_t)":tt", MODE_STDIN, 3);
    output = semihost3(SYS_OPEN, (uintptr_t)":tt", MODE_STDOUT, 3);
    program_main();
    semihost(SYS_EXIT, EXIT_OK);
}

// On a Cortex-M0 an unaligned load comes here.
static void fault(void) { semihost(SYS_EXIT, EXIT_FAULT); }

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};

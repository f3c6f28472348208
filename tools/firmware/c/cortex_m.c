// Start-up for any Cortex-M, for a program with no global variables to set.
#include "console.h"

#include "../board/semihost.h"

extern uint32_t stack_top[];

void reset(void) {
    open_console();
    program_main();
    semihost(SYS_EXIT, EXIT_OK);
}

// On a Cortex-M0 an unaligned load comes here.
static void fault(void) { semihost(SYS_EXIT, EXIT_FAULT); }

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};

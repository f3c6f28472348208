#include <stddef.h>
#include <stdint.h>

// board_fail reports a fault and stops.
_Noreturn void board_fail(const char *cause);

// Start-up for a Cortex-M. For a UART, change board_read and board_write in semihost.h.
#include "board.h"
#include "semihost.h"

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[], flash_end[];

void go_init(void) __asm__("firmware..import");
void go_main(void) __asm__("firmware.Main");

static void write_text(const char *text) {
	while (*text) board_write(*text++);
}

static void write_number(uintptr_t n) {
	if (n >= 10) write_number(n / 10);
	board_write('0' + n % 10);
}

static _Noreturn void stop(uintptr_t reason) {
	for (;;) semihost(SYS_EXIT, reason);
}

void board_fail(const char *cause) {
	write_text("\nfault: ");
	write_text(cause);
	write_text("\n");
	stop(EXIT_FAULT);
}

// The free stack is filled with this, and its deepest changed word is the
// high-water mark.
static const uint32_t paint = 0xA5C3F00D;

static void report_memory(void) {
	volatile uint32_t *mark = bss_end;
	while (*mark == paint) mark++;
	if (mark == bss_end) board_fail("stack overflow");
	write_text("flash ");
	write_number((uintptr_t)flash_end);
	write_text(" bytes, variables ");
	write_number((uintptr_t)bss_end - (uintptr_t)data_start);
	write_text(" bytes, stack ");
	write_number((uintptr_t)stack_top - (uintptr_t)mark);
	write_text(" bytes\n");
}

void reset(void) {
	uint32_t *sp, *from = data_image;
	volatile uint32_t *to = data_start;
	__asm__ volatile("mov %0, sp" : "=r"(sp));
	while (to < data_end) *to++ = *from++;
	while (to < bss_end) *to++ = 0;
	while (to < sp) *to++ = paint;
	__asm__ volatile("" ::: "memory");

	open_console();
	go_init();
	go_main();
	report_memory();
	stop(EXIT_OK);
}

static void exception(void) { board_fail("processor exception"); }

// The first stack pointer, reset, NMI and hard fault. No other is enabled.
__attribute__((section(".vectors"), used)) static const void *const vectors[] = {stack_top, reset, exception, exception};

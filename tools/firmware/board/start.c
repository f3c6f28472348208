// Start-up and console for a Cortex-M. The console is Arm semihosting, which
// qemu and debug probes serve; for a UART, change board_read and board_write.
#include "board.h"

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[], flash_end[];

void go_init(void) __asm__("firmware..import");
void go_main(void) __asm__("firmware.Main");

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

	input = semihost3(SYS_OPEN, (uintptr_t)":tt", MODE_STDIN, 3);
	output = semihost3(SYS_OPEN, (uintptr_t)":tt", MODE_STDOUT, 3);
	go_init();
	go_main();
	report_memory();
	stop(EXIT_OK);
}

static void exception(void) { board_fail("processor exception"); }

// The first stack pointer, reset, NMI and hard fault. No other is enabled.
__attribute__((section(".vectors"), used)) static const void *const vectors[] = {stack_top, reset, exception, exception};

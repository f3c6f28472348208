// A console by Arm semihosting, which qemu and debug probes serve. One source
// file of a program includes this.
#include <stdint.h>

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

static void open_console(void) {
	input = semihost3(SYS_OPEN, (uintptr_t)":tt", MODE_STDIN, 3);
	output = semihost3(SYS_OPEN, (uintptr_t)":tt", MODE_STDOUT, 3);
}

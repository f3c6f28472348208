// What gccgo's code needs in place of the Go runtime. Go that needs more, such
// as append or a map, fails to link.
#include "board.h"

void *memset(void *to, int value, size_t n) {
	for (volatile uint8_t *t = to; n--;) *t++ = value;
	return to;
}

void *memcpy(void *to, const void *from, size_t n) {
	const uint8_t *f = from;
	for (volatile uint8_t *t = to; n--;) *t++ = *f++;
	return to;
}

int memcmp(const void *a, const void *b, size_t n) {
	for (const uint8_t *x = a, *y = b; n--; x++, y++)
		if (*x != *y) return *x - *y;
	return 0;
}

// There is no collector, so its write barrier is always off.
const uint32_t write_barrier __asm__("runtime.writeBarrier") = 0;

void register_roots(void) __asm__("runtime.registerGCRoots");
void register_roots(void) {}

#define TRAP(name) \
	void trap_##name(void) __asm__("runtime." #name); \
	void trap_##name(void) { board_fail(#name); }

TRAP(gcWriteBarrier)
TRAP(typedmemmove)
TRAP(panicmem)
TRAP(panicdivide)
TRAP(goPanicIndex)
TRAP(goPanicIndexU)
TRAP(goPanicSliceAcap)
TRAP(goPanicSliceAlen)
TRAP(goPanicSliceAlenU)
TRAP(goPanicSliceB)
TRAP(goPanicSliceBU)

// gccgo allocates the dictionary's header, about 100 bytes of pointers into
// flash, when the package starts. Nothing else is allocated. A type descriptor
// starts with the type's size.
void *new_object(const size_t *type) __asm__("runtime.newobject");
void *new_object(const size_t *type) {
	static uint64_t heap[16];
	static size_t used;
	size_t at = used;
	used += (*type + 7) / 8;
	if (used > sizeof heap / 8) board_fail("out of memory");
	return heap + at;
}


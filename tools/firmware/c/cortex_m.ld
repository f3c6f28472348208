/* The link fails if the program passes flash_size, or has variables to set. */
MEMORY {
	FLASH (rx) : ORIGIN = 0, LENGTH = flash_size
	RAM (rw) : ORIGIN = 0x20000000, LENGTH = 2K
}

ENTRY(reset)

SECTIONS {
	.text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
	.data : { *(.data*) } > RAM
	.bss (NOLOAD) : { *(.bss*) } > RAM
	stack_top = ORIGIN(RAM) + LENGTH(RAM);
	ASSERT(SIZEOF(.data) == 0, "cortex_m.c does not copy .data")
}

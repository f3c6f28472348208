/* The LM3S6965 has 64 KB of RAM. The firmware gets 4 KB, of which the stack has
   all that the variables leave. */
MEMORY {
	FLASH (rx) : ORIGIN = 0, LENGTH = flash_size
	RAM (rw) : ORIGIN = 0x20000000, LENGTH = 4K
}

ENTRY(reset)

SECTIONS {
	.text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } > FLASH
	.data : { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
	.bss (NOLOAD) : { *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > RAM
	data_image = LOADADDR(.data);
	flash_end = data_image + SIZEOF(.data);
	stack_top = ORIGIN(RAM) + LENGTH(RAM);

	/* Nothing unwinds the stack or imports this package. */
	/DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) *(.go_export) }
}

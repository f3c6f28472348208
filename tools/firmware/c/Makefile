# Builds recovery.c or autocorrect.c for a device with 32 KB of flash, and runs it in an emulator.
#
#	make run-cortex-m                       a Cortex-M0 under qemu
#	make run-avr                            an ATmega328P under simavr
#	make run-avr LIST=/path/to/words.txt    your own list
#	make run-avr PROGRAM=autocorrect.c      the other example, whose list is TYPOS
#
# The tests build other programs with PROGRAM and HEADERS.

LIST = words.txt
PROGRAM = recovery.c
TYPOS = typos.txt
HEADERS = $(OUT)/$(if $(filter autocorrect.c,$(PROGRAM)),typos.h,words.h)
FLASH = 32K
CPU = cortex-m0

# The go command passes over a folder whose name starts with an underscore.
OUT = ../_build
LEXBAKE = go run ../../lexbake
FLAGS = -std=c99 -Wall -Wextra -pedantic -Werror -Os -ffunction-sections -fdata-sections -Wl,--gc-sections -I. -I'$(OUT)'

.PHONY: cortex-m avr run-cortex-m run-avr always

$(OUT)/words.h: always
	$(LEXBAKE) generate '$(LIST)' --lang c --name words --keep-order -o '$@'

$(OUT)/typos.h: always
	$(LEXBAKE) generate '$(TYPOS)' --lang c --name typos --separator '->' --column 1 --value 2 --ignore-ascii-case -o '$@'

# With -nostdlib, any call of a library fails to link.
cortex-m: $(HEADERS)
	arm-none-eabi-gcc $(FLAGS) -mcpu=$(CPU) -mthumb -ffreestanding -nostdlib -T cortex_m.ld -Wl,--defsym=flash_size=$(FLASH) \
		cortex_m.c '$(PROGRAM)' -o '$(OUT)/cortex-m.elf'

avr: $(HEADERS)
	avr-gcc $(FLAGS) -mmcu=atmega328p avr.c '$(PROGRAM)' -o '$(OUT)/avr.elf'

run-cortex-m: cortex-m
	qemu-system-arm -M microbit -display none -serial none -monitor none -semihosting -kernel '$(OUT)/cortex-m.elf'

# At 9,600 baud, the emulator would spend most of its time waiting for the serial port.
run-avr: FLAGS += -DBAUD=1000000
run-avr: avr
	$(CC) -O2 -Wall -Wextra -Werror simulator.c -lsimavr -o '$(OUT)/simulator' </dev/null
	'$(OUT)/simulator' '$(OUT)/avr.elf'

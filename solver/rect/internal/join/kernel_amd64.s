//go:build !purego

#include "textflag.h"

// STEP follows one column's letter, and ANDs the new state's summary into Y0.
#define STEP(c) \
	MOVL    (8*c+4)(SI)(CX*8), AX; \
	MOVBLZX (c)(DI)(CX*1), DX;     \
	ADDL    DX, AX;                \
	MOVQ    (R8)(AX*8), AX;        \
	ADDQ    BX, AX;                \
	ADDQ    R12, BX;               \
	MOVQ    AX, (8*c)(R10)(CX*8);  \
	MOVL    AX, AX;                \
	VPAND   (R9)(AX*8), Y0, Y0

// func stepAVX2(strips []strip, cols, stride int, letters *byte, parents, links *link, bitsets *vector, columns *link, summaries *vector)
TEXT ·stepAVX2(SB), NOSPLIT, $8-88
	MOVQ strips_base+0(FP), R13
	MOVQ strips_len+8(FP), AX
	LEAQ (R13)(AX*8), AX
	MOVQ AX, end-8(SP)
	MOVQ cols+24(FP), R11
	MOVQ stride+32(FP), R12
	MOVQ links+56(FP), R8
	MOVQ bitsets+64(FP), R9
	MOVQ columns+72(FP), R10
	MOVQ summaries+80(FP), R14

strip:
	MOVL     (R13), SI
	MOVL     4(R13), DI
	IMULQ    R11, SI
	IMULQ    R11, DI
	SHLQ     $3, SI
	ADDQ     parents+48(FP), SI
	ADDQ     letters+40(FP), DI
	VPCMPEQD Y0, Y0, Y0
	XORL     BX, BX // the column's offset among a letter set's bitsets
	XORL     CX, CX // the column
	TESTB    $1, R11
	JEQ      pairs
	STEP(0)
	INCL     CX
	CMPQ     CX, R11
	JEQ      stepped

pairs:
	STEP(0)
	STEP(1)
	ADDL $2, CX
	CMPQ CX, R11
	JLT  pairs

stepped:
	VMOVDQU Y0, (R14)
	ADDQ    $32, R14
	LEAQ    (R10)(R11*8), R10
	ADDQ    $8, R13
	CMPQ    R13, end-8(SP)
	JCS     strip
	VZEROUPPER
	RET

// func listAVX2(summaries []vector, bytes int, places *[256][8]uint16, probes *probe) int
TEXT ·listAVX2(SB), NOSPLIT, $0-56
	MOVQ     summaries_base+0(FP), SI
	MOVQ     summaries_len+8(FP), R10
	MOVQ     bytes+24(FP), R11
	MOVQ     places+32(FP), R8
	MOVQ     probes+40(FP), DI
	XORL     BX, BX     // probes written
	VPXOR    X0, X0, X0 // the strip's first probe, in each lane
	VPCMPEQW X3, X3, X3
	VPSRLW   $15, X3, X3
	VPSLLW   $8, X3, X4 // from strip to strip
	VPSLLW   $3, X3, X3 // from byte to byte

summary:
	VMOVDQA X0, X1
	XORL    CX, CX

eight:
	MOVBLZX (SI)(CX*1), AX
	ADDL    AX, AX
	VPADDW  (R8)(AX*8), X1, X2
	VMOVDQU X2, (DI)(BX*2)
	POPCNTL AX, AX
	ADDQ    AX, BX
	VPADDW  X3, X1, X1
	INCL    CX
	CMPQ    CX, R11
	JLT     eight
	VPADDW  X4, X0, X0
	ADDQ    $32, SI
	DECQ    R10
	JNE     summary
	MOVQ    BX, ret+48(FP)
	RET

// BLOCK ANDs one column's block into a register.
#define BLOCK(c, acc) \
	MOVL  (8*c)(SI), AX; \
	VPAND (DI)(AX*8), acc, acc

// func siftAVX2(probes []probe, cols int, columns *link, blocks, matches *vector) int
TEXT ·siftAVX2(SB), NOSPLIT, $0-64
	MOVQ probes_base+0(FP), R8
	MOVQ probes_len+8(FP), R9
	MOVQ cols+24(FP), R11
	MOVQ columns+32(FP), R12
	MOVQ blocks+40(FP), R13
	MOVQ matches+48(FP), R14
	MOVQ R8, R10
	LEAQ (R8)(R9*2), R9
	SHLQ $3, R11 // bytes of a strip's columns
	XORL BX, BX  // probes kept
	CMPQ R10, R9
	JEQ  done

probe:
	MOVBLZX  (R10), DI
	MOVBLZX  1(R10), SI
	SHLL     $5, DI
	ADDQ     R13, DI
	IMULQ    R11, SI
	ADDQ     R12, SI
	LEAQ     (SI)(R11*1), CX
	VPCMPEQD Y0, Y0, Y0
	TESTB    $8, R11
	JEQ      two
	BLOCK(0, Y0)
	ADDQ     $8, SI

two:
	TESTB $16, R11
	JEQ   more
	BLOCK(0, Y0)
	BLOCK(1, Y0)
	ADDQ  $16, SI

more:
	CMPQ SI, CX
	JEQ  keep

four:
	BLOCK(0, Y0)
	BLOCK(1, Y0)
	BLOCK(2, Y0)
	BLOCK(3, Y0)
	ADDQ $32, SI
	CMPQ SI, CX
	JNE  four

keep:
	MOVWLZX (R10), AX
	MOVW    AX, (R8)(BX*2)
	LEAQ    (BX*4), AX
	VMOVDQU Y0, (R14)(AX*8)
	XORL    DX, DX
	VPTEST  Y0, Y0
	SETNE   DL
	ADDQ    DX, BX
	ADDQ    $2, R10
	CMPQ    R10, R9
	JNE     probe

done:
	MOVQ BX, ret+56(FP)
	VZEROUPPER
	RET

// func uniteAVX2(dst []vector, src *vector)
TEXT ·uniteAVX2(SB), NOSPLIT, $0-32
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src+24(FP), SI

vector:
	VMOVDQU (SI), Y0
	VPOR    (DI), Y0, Y0
	VMOVDQU Y0, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	DECQ    CX
	JNE     vector
	VZEROUPPER
	RET

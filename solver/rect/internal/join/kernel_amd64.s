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

// SIFT ANDs four columns' blocks for the probe at R10 into Y0, which FIRST
// starts, and keeps the probe if that leaves any word.
#define SIFT(FIRST) \
	MOVWLZX (R10), CX;          \
	MOVBLZX CL, DI;             \
	MOVBLZX CH, SI;             \
	SHLL    $5, DI;             \
	ADDQ    R13, DI;            \
	IMULL   R11, SI;            \
	MOVL    (R12)(SI*8), AX;    \
	FIRST;                      \
	MOVL    8(R12)(SI*8), AX;   \
	VPAND   (DI)(AX*8), Y0, Y0; \
	MOVL    16(R12)(SI*8), AX;  \
	VPAND   (DI)(AX*8), Y0, Y0; \
	MOVL    24(R12)(SI*8), AX;  \
	VPAND   (DI)(AX*8), Y0, Y0; \
	MOVW    CX, (R8)(BX*2);     \
	LEAQ    (BX*4), AX;         \
	VMOVDQU Y0, (R14)(AX*8);    \
	VPTEST  Y0, Y0;             \
	SETNE   DL;                 \
	ADDQ    DX, BX;             \
	ADDQ    $2, R10;            \
	CMPQ    R10, R9

#define FRESH VMOVDQU (DI)(AX*8), Y0
#define AGAIN VMOVDQU (R15), Y0; ADDQ $32, R15; VPAND (DI)(AX*8), Y0, Y0

// func siftAVX2(probes []probe, cols int, columns *link, blocks, matches *vector, fresh bool) int
TEXT ·siftAVX2(SB), NOSPLIT, $0-72
	MOVQ probes_base+0(FP), R8
	MOVQ probes_len+8(FP), R9
	MOVQ cols+24(FP), R11
	MOVQ columns+32(FP), R12
	MOVQ blocks+40(FP), R13
	MOVQ matches+48(FP), R14
	MOVQ R8, R10
	MOVQ R14, R15
	LEAQ (R8)(R9*2), R9
	XORL BX, BX // probes kept
	XORL DX, DX
	CMPB fresh+56(FP), $0
	JEQ  again

	PCALIGN $32

fresh:
	SIFT(FRESH)
	JNE fresh
	JMP done

	PCALIGN $32

again:
	SIFT(AGAIN)
	JNE again

done:
	MOVQ BX, ret+64(FP)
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

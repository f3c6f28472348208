//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// KEEP advances a count of 16-byte items, in bytes, if value is not 0.
#define KEEP(value, count, temp) \
	LEAQ    16(count), temp; \
	TESTQ   value, value; \
	CMOVQNE temp, count

// COLUMN follows one column's letter, and ANDs in the new state's summary.
#define COLUMN(c, AND) \
	MOVL    (8*c+4)(SI)(CX*8), AX; \
	MOVBLZX (c)(DI)(CX*1), DX; \
	ADDL    DX, AX; \
	MOVQ    (R8)(AX*8), AX; \
	ADDQ    BX, AX; \
	ADDQ    R12, BX; \
	MOVQ    AX, (8*c)(R10)(CX*8); \
	MOVL    AX, AX; \
	AND

#define AND1 VPAND (R9)(AX*8), Y0, Y0
#define AND2 AND1; VPAND 32(R9)(AX*8), Y1, Y1
#define AND4 AND2; VPAND 64(R9)(AX*8), Y2, Y2; VPAND 96(R9)(AX*8), Y3, Y3
#define AND6 AND4; VPAND 128(R9)(AX*8), Y4, Y4; VPAND 160(R9)(AX*8), Y5, Y5

#define ONES1 VMOVDQA Y14, Y0
#define ONES2 ONES1; VMOVDQA Y14, Y1
#define ONES4 ONES2; VMOVDQA Y14, Y2; VMOVDQA Y14, Y3
#define ONES6 ONES4; VMOVDQA Y14, Y4; VMOVDQA Y14, Y5

// EMPTY sets a bit of r for each byte of y that is 0.
#define EMPTY(y, r) VPCMPEQB Y13, y, y; VPMOVMSKB y, r

// LEAD keeps the blocks in AX as a lead, and moves DI, its first probe, on.
#define LEAD MOVQ AX, (R14); MOVQ DI, 8(R14); KEEP(AX, R14, DX); ADDL $64, DI
#define LEAD1 EMPTY(Y0, AX); NOTL AX; LEAD
#define PAIR(low, high) EMPTY(low, AX); EMPTY(high, DX); SHLQ $32, DX; ORQ DX, AX; NOTQ AX; LEAD
#define LEAD2 PAIR(Y0, Y1)
#define LEAD4 LEAD2; PAIR(Y2, Y3)
#define LEAD6 LEAD4; PAIR(Y4, Y5)

// STEP is the body of the step kernels. R13 is the strip's number, CX the
// column's, and BX the column's offset among a letter set's bitsets.
#define STEP(ONES, AND, LEADS) \
	MOVQ     stepArgs_cols(R15), R11; \
	MOVQ     stepArgs_stride(R15), R12; \
	MOVQ     stepArgs_links(R15), R8; \
	MOVQ     stepArgs_bitsets(R15), R9; \
	MOVQ     stepArgs_columns(R15), R10; \
	MOVQ     stepArgs_leads(R15), R14; \
	XORL     R13, R13; \
	VPXOR    Y13, Y13, Y13; \
	VPCMPEQD Y14, Y14, Y14; \
strip: \
	MOVQ     stepArgs_strips(R15), AX; \
	MOVL     (AX)(R13*8), SI; \
	MOVL     4(AX)(R13*8), DI; \
	IMULQ    R11, SI; \
	IMULQ    R11, DI; \
	SHLQ     $3, SI; \
	ADDQ     stepArgs_parents(R15), SI; \
	ADDQ     stepArgs_letters(R15), DI; \
	ONES; \
	XORL     BX, BX; \
	XORL     CX, CX; \
	TESTB    $1, R11; \
	JEQ      pairs; \
	COLUMN(0, AND); \
	INCL     CX; \
pairs: \
	COLUMN(0, AND); \
	COLUMN(1, AND); \
	ADDL     $2, CX; \
	CMPQ     CX, R11; \
	JLT      pairs; \
	MOVL     R13, DI; \
	SHLL     $16, DI; \
	LEADS; \
	LEAQ     (R10)(R11*8), R10; \
	INCQ     R13; \
	CMPQ     R13, (stepArgs_strips+8)(R15); \
	JLT      strip; \
	SUBQ     stepArgs_leads(R15), R14; \
	SHRQ     $4, R14; \
	VZEROUPPER

// func step1AVX2(args *stepArgs) int
TEXT ·step1AVX2(SB), NOSPLIT, $0-16
	MOVQ args+0(FP), R15
	STEP(ONES1, AND1, LEAD1)
	MOVQ R14, ret+8(FP)
	RET

// func step2AVX2(args *stepArgs) int
TEXT ·step2AVX2(SB), NOSPLIT, $0-16
	MOVQ args+0(FP), R15
	STEP(ONES2, AND2, LEAD2)
	MOVQ R14, ret+8(FP)
	RET

// func step4AVX2(args *stepArgs) int
TEXT ·step4AVX2(SB), NOSPLIT, $0-16
	MOVQ args+0(FP), R15
	STEP(ONES4, AND4, LEAD4)
	MOVQ R14, ret+8(FP)
	RET

// func step6AVX2(args *stepArgs) int
TEXT ·step6AVX2(SB), NOSPLIT, $0-16
	MOVQ args+0(FP), R15
	STEP(ONES6, AND6, LEAD6)
	MOVQ R14, ret+8(FP)
	RET

// LOWEST takes the lowest bit of the 16-byte item at SI. It leaves the bit's
// place in AX and the item's second half in DX, and keeps the rest at R8.
#define LOWEST \
	MOVQ    (SI), BX; \
	MOVQ    8(SI), DX; \
	TZCNTQ  BX, AX; \
	LEAQ    16(R8), CX; \
	BLSRQ   BX, BX; \
	MOVQ    BX, (R8); \
	MOVQ    DX, 8(R8); \
	CMOVQNE CX, R8; \
	ADDQ    $16, SI

// func probesAVX2(leads []lead, probes *probe) int
TEXT ·probesAVX2(SB), NOSPLIT, $0-40
	MOVQ leads_base+0(FP), R10
	MOVQ leads_len+8(FP), R8
	MOVQ probes+24(FP), DI
	SHLQ $4, R8
	ADDQ R10, R8

pass:
	MOVQ R8, R9
	MOVQ R10, SI
	MOVQ R10, R8

lead:
	LOWEST
	ADDL DX, AX
	MOVL AX, (DI)
	ADDQ $4, DI
	CMPQ SI, R9
	JNE  lead
	CMPQ R8, R10
	JNE  pass
	SUBQ probes+24(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+32(FP)
	RET

// func takeLowestAVX2(matches []match, strips *strip) int
TEXT ·takeLowestAVX2(SB), NOSPLIT, $0-40
	MOVQ matches_base+0(FP), SI
	MOVQ matches_len+8(FP), R9
	MOVQ strips+24(FP), DI
	MOVQ SI, R8
	SHLQ $4, R9
	ADDQ SI, R9

match:
	LOWEST
	SHLQ $32, AX
	ADDQ DX, AX
	MOVQ AX, (DI)
	ADDQ $8, DI
	CMPQ SI, R9
	JNE  match
	SUBQ matches_base+0(FP), R8
	SHRQ $4, R8
	MOVQ R8, ret+32(FP)
	RET

// LOCATE points DI at a probe's block, and SI at its strip's columns.
#define LOCATE(offset) \
	MOVWLZX (offset)(R10), DI; \
	MOVWLZX (offset+2)(R10), SI; \
	SHLL    $5, DI; \
	ADDQ    R13, DI; \
	IMULL   R11, SI

#define FETCH(c) MOVL (8*c)(R12)(SI*8), AX; PREFETCHT0 (DI)(AX*8)
#define BLOCK(c) MOVL (8*c)(R12)(SI*8), AX; VPAND (DI)(AX*8), Y0, Y0

// SIFT ANDs four columns' blocks for the probe at R10 into Y0, which START
// begins, and keeps the probe if that leaves any word. First it asks for the
// blocks of a later probe, as most come from outside the core's own caches.
#define SIFT(START) \
	LOCATE(4*const_probesAhead); \
	FETCH(0); FETCH(1); FETCH(2); FETCH(3); \
	LOCATE(0); \
	MOVL    (R12)(SI*8), AX; \
	START; \
	BLOCK(1); BLOCK(2); BLOCK(3); \
	MOVL    (R10), CX; \
	MOVL    CX, (R8)(BX*1); \
	VMOVDQU Y0, (R14)(BX*8); \
	LEAQ    4(BX), AX; \
	VPTEST  Y0, Y0; \
	CMOVQNE AX, BX; \
	ADDQ    $4, R10; \
	CMPQ    R10, R9

#define FIRST VMOVDQU (DI)(AX*8), Y0
#define LATER VMOVDQU (R15), Y0; ADDQ $32, R15; VPAND (DI)(AX*8), Y0, Y0

// func siftAVX2(probes []probe, cols int, columns *link, bitsets, blocks *vector, first bool) int
TEXT ·siftAVX2(SB), NOSPLIT, $0-72
	MOVQ probes_base+0(FP), R8
	MOVQ probes_len+8(FP), R9
	MOVQ cols+24(FP), R11
	MOVQ columns+32(FP), R12
	MOVQ bitsets+40(FP), R13
	MOVQ blocks+48(FP), R14
	MOVQ R8, R10
	MOVQ R14, R15
	LEAQ (R8)(R9*4), R9
	XORL BX, BX // bytes of probes kept
	CMPB first+56(FP), $0
	JEQ  later

first:
	SIFT(FIRST)
	JNE first
	JMP done

later:
	SIFT(LATER)
	JNE later

done:
	SHRQ $2, BX
	MOVQ BX, ret+64(FP)
	VZEROUPPER
	RET

// QUARTER keeps a quarter of the block at SI as a match, and moves DX, its
// first strip, on by 64 words.
#define QUARTER(i) \
	MOVQ (8*i)(SI), AX; \
	MOVQ AX, (DI); \
	MOVQ DX, 8(DI); \
	ADDQ R11, DX; \
	KEEP(AX, DI, CX)

// func matchesAVX2(probes []probe, blocks *vector, firstWord uint32, matches *match) int
TEXT ·matchesAVX2(SB), NOSPLIT, $0-56
	MOVQ probes_base+0(FP), R8
	MOVQ probes_len+8(FP), R9
	MOVQ blocks+24(FP), SI
	MOVL firstWord+32(FP), R10
	MOVQ matches+40(FP), DI
	SHLQ $32, R10
	MOVQ $(64<<32), R11

probe:
	MOVWLZX (R8), DX
	MOVWLZX 2(R8), AX
	SHLQ    $40, DX
	ADDQ    R10, AX
	ADDQ    AX, DX
	QUARTER(0)
	QUARTER(1)
	QUARTER(2)
	QUARTER(3)
	ADDQ    $4, R8
	ADDQ    $32, SI
	DECQ    R9
	JNE     probe
	SUBQ    matches+40(FP), DI
	SHRQ    $4, DI
	MOVQ    DI, ret+48(FP)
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

// The rest is for wide tables. A wide starts with its stepArgs.

// EACH does a macro for each of the R11 columns.
#define UPTO(c, DO) CMPL R11, $c; JEQ done; DO(c)
#define EACH(DO) \
	DO(0); DO(1); DO(2); DO(3); DO(4); DO(5); DO(6); DO(7); \
	UPTO(8, DO); UPTO(9, DO); UPTO(10, DO); UPTO(11, DO); \
	UPTO(12, DO); UPTO(13, DO); UPTO(14, DO); UPTO(15, DO); \
done:

// FOLLOW follows one column's letter. BX is the column's offset among a letter set's bitsets.
#define FOLLOW(c) \
	MOVBLZX    (c)(DI), AX; \
	ADDL       (8*c+4)(SI), AX; \
	MOVQ       (R8)(AX*8), AX; \
	LEAQ       (AX)(BX*1), DX; \
	MOVQ       DX, (8*c)(R10); \
	CMPL       AX, (wide_limits+4*c)(R15); \
	CMOVLHI    wide_full(R15), AX; \
	ADDL       BX, AX; \
	MOVL       AX, (4*c)(R14); \
	PREFETCHT0 (R9)(AX*8); \
	PREFETCHT0 64(R9)(AX*8); \
	ADDQ       R12, BX

// func followAVX2(w *wide)
TEXT ·followAVX2(SB), NOSPLIT, $0-8
	MOVQ w+0(FP), R15
	MOVQ stepArgs_cols(R15), R11
	MOVQ stepArgs_stride(R15), R12
	MOVQ stepArgs_links(R15), R8
	MOVQ stepArgs_bitsets(R15), R9
	MOVQ stepArgs_columns(R15), R10
	MOVQ wide_summaries(R15), R14
	MOVQ stepArgs_strips(R15), R13
	MOVQ (stepArgs_strips+8)(R15), CX
	MOVQ stepArgs_letters(R15), SI
	XORL BX, BX

word:
	MOVL       4(R13)(BX*8), AX
	IMULQ      R11, AX
	PREFETCHT0 (SI)(AX*1)
	INCQ       BX
	CMPQ       BX, CX
	JNE        word

strip:
	MOVL  (R13), SI
	MOVL  4(R13), DI
	IMULQ R11, SI
	IMULQ R11, DI
	SHLQ  $3, SI
	ADDQ  stepArgs_parents(R15), SI
	ADDQ  stepArgs_letters(R15), DI
	XORL  BX, BX
	EACH(FOLLOW)
	LEAQ  (R10)(R11*8), R10
	ADDQ  $(4*const_maxWideCols), R14
	ADDQ  $8, R13
	DECQ  CX
	JNE   strip
	RET

#define SUM(c) MOVL (4*c)(R10), AX; VPAND (R8)(AX*8), Y0, Y0; VPAND 32(R8)(AX*8), Y1, Y1

// func sumAVX2(w *wide, fill uint64) int
TEXT ·sumAVX2(SB), NOSPLIT, $0-24
	MOVQ     w+0(FP), R15
	MOVQ     stepArgs_cols(R15), R11
	MOVQ     stepArgs_leads(R15), R14
	MOVQ     wide_summaries(R15), R10
	MOVQ     wide_sums(R15), R12
	XORL     R13, R13
	VPXOR    Y13, Y13, Y13

	VPBROADCASTQ fill+8(FP), Y14

strip:
	MOVL R13, DI
	SHLL $16, DI
	MOVQ stepArgs_bitsets(R15), R8
	MOVQ wide_lines(R15), CX
	MOVQ R12, SI

line:
	VPOR      (SI), Y14, Y0
	VPOR      32(SI), Y14, Y1
	EACH(SUM)
	VMOVDQU   Y0, (SI)
	VMOVDQU   Y1, 32(SI)
	VPCMPEQW  Y13, Y0, Y0
	VPCMPEQW  Y13, Y1, Y1
	VPACKSSWB Y1, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0
	VPMOVMSKB Y0, AX
	NOTL      AX
	MOVQ      AX, (R14)
	MOVQ      DI, 8(R14)
	KEEP(AX, R14, DX)
	ADDL      $32, DI
	ADDQ      $64, SI
	ADDQ      $64, R8
	DECL      CX
	JNE       line
	ADDQ      $(4*const_maxWideCols), R10
	ADDQ      $256, R12
	INCQ      R13
	CMPQ      R13, (stepArgs_strips+8)(R15)
	JLT       strip
	SUBQ      stepArgs_leads(R15), R14
	SHRQ      $4, R14
	MOVQ      R14, ret+16(FP)
	VZEROUPPER
	RET

// ORDER compares each lane of Y0 with the one that a shuffle has put in Y1. The lanes in high get the greater.
#define ORDER(high) VPMINUD Y0, Y1, Y2; VPMAXUD Y0, Y1, Y0; VPBLENDD $high, Y0, Y2, Y0

// func sortAVX2(w *wide, columns *link)
TEXT ·sortAVX2(SB), NOSPLIT, $0-16
	MOVQ     w+0(FP), R15
	MOVQ     columns+8(FP), SI
	MOVQ     (stepArgs_strips+8)(R15), CX
	MOVQ     stepArgs_cols(R15), R11
	VMOVDQU  wide_late(R15), Y5
	VMOVDQU  wide_ranks(R15), Y6
	VPCMPEQD Y7, Y7, Y7
	VPSRLD   $1, Y7, Y7

	// The bitsets go through a bitonic network, and back between the links' other halves.
strip:
	VMOVDQU    (SI), Y3
	VMOVDQU    32(SI), Y4
	VSHUFPS    $0x88, Y4, Y3, Y0
	VSHUFPS    $0xdd, Y4, Y3, Y3
	VPOR       Y5, Y0, Y0
	VPSHUFD    $0xb1, Y0, Y1
	ORDER(0xaa)
	VPSHUFD    $0x1b, Y0, Y1
	ORDER(0xcc)
	VPSHUFD    $0xb1, Y0, Y1
	ORDER(0xaa)
	VPSHUFD    $0x1b, Y0, Y1
	VPERM2I128 $1, Y1, Y1, Y1
	ORDER(0xf0)
	VPSHUFD    $0x4e, Y0, Y1
	ORDER(0xcc)
	VPSHUFD    $0xb1, Y0, Y1
	ORDER(0xaa)
	VPAND      Y7, Y0, Y0
	VPERMD     Y0, Y6, Y0
	VUNPCKLPS  Y3, Y0, Y1
	VUNPCKHPS  Y3, Y0, Y2
	VMOVDQU    Y1, (SI)
	VMOVDQU    Y2, 32(SI)
	LEAQ       (SI)(R11*8), SI
	DECQ       CX
	JNE        strip
	VZEROUPPER
	RET

// LOCATEPAIR, PAIRS and SIFTWIDE are LOCATE, BLOCK and SIFT for a pair of blocks, in Y0 and Y1, and three columns.
#define LOCATEPAIR(offset) \
	MOVWLZX (offset)(R10), DI; \
	MOVWLZX (offset+2)(R10), SI; \
	SHLL    $6, DI; \
	ADDQ    R13, DI; \
	IMULL   R11, SI

#define PAIRS(c) BLOCK(c); VPAND 32(DI)(AX*8), Y1, Y1

#define SIFTWIDE(START) \
	LOCATEPAIR(4*const_wideAhead); \
	FETCH(0); FETCH(1); FETCH(2); \
	START; \
	LOCATEPAIR(0); \
	PAIRS(0); PAIRS(1); PAIRS(2); \
	MOVL    (R10), CX; \
	MOVL    CX, (R8)(BX*1); \
	LEAQ    (BX)(BX*1), AX; \
	VMOVDQU Y0, (R14)(AX*8); \
	VMOVDQU Y1, 32(R14)(AX*8); \
	VPOR    Y1, Y0, Y0; \
	LEAQ    4(BX), AX; \
	VPTEST  Y0, Y0; \
	CMOVQNE AX, BX; \
	ADDQ    $4, R10; \
	CMPQ    R10, R9

// RUNS starts from the pair's two bytes in the sums, at R15.
#define RUNS \
	MOVWLZX   2(R10), AX; \
	MOVWLZX   (R10), DI; \
	SHLL      $7, AX; \
	ADDL      DI, AX; \
	MOVBLZX   1(R15)(AX*2), DI; \
	MOVBLZX   (R15)(AX*2), AX; \
	VPMOVSXBD wide_runs(DX)(DI*8), Y1; \
	VPMOVSXBD wide_runs(DX)(AX*8), Y0

#define LEFT VMOVDQU (R15), Y0; VMOVDQU 32(R15), Y1; ADDQ $64, R15

// func siftWideAVX2(w *wide, probes []probe, columns *link, bitsets, blocks *vector, first bool) int
TEXT ·siftWideAVX2(SB), NOSPLIT, $0-72
	MOVQ w+0(FP), DX
	MOVQ probes_base+8(FP), R8
	MOVQ probes_len+16(FP), R9
	MOVQ stepArgs_cols(DX), R11
	MOVQ columns+32(FP), R12
	MOVQ bitsets+40(FP), R13
	MOVQ blocks+48(FP), R14
	LEAQ (R8)(R9*4), R9

	// wideAhead copies of the last probe keep the loop from asking for blocks that it will not read.
	VPBROADCASTD -4(R9), Y0
	VMOVDQU      Y0, (R9)
	VMOVDQU      Y0, 32(R9)
	VMOVDQU      Y0, 64(R9)
	VMOVDQU      Y0, 96(R9)
	VMOVDQU      Y0, 128(R9)
	VMOVDQU      Y0, 160(R9)
	VMOVDQU      Y0, 192(R9)
	VMOVDQU      Y0, 224(R9)
	LEAQ         (4*const_wideAhead)(R8), BX
	CMPQ         BX, R9
	CMOVQHI      R9, BX
	MOVQ         R8, R10

ahead:
	LOCATEPAIR(0)
	FETCH(0); FETCH(1); FETCH(2)
	ADDQ $4, R10
	CMPQ R10, BX
	JNE  ahead
	MOVQ R8, R10
	MOVQ R14, R15
	XORL BX, BX
	CMPB first+56(FP), $0
	JEQ  later
	MOVQ wide_sums(DX), R15

first:
	SIFTWIDE(RUNS)
	JNE first
	JMP done

later:
	SIFTWIDE(LEFT)
	JNE later

done:
	SHRQ $2, BX
	MOVQ BX, ret+64(FP)
	VZEROUPPER
	RET

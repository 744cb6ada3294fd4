; Every directive and operator, for comparing with dasm byte for byte.
        processor 6502

        seg.u variables
        org $80
count   ds 1
pointer ds.w 1
list    ds 4

        seg code
        org $F000
start:  lda later               ; A zero-page address that is defined below.
        lda.w count
        lda.w count,x
        lda.wx count
        ldx.wy count
        lda.z count
        lda count,y
        ldx count,y
        lda -1
        lda #5,x
        lda ##5
        ldy (#count - 1) * 1
        lda <#count
        lda '#
        lda (pointer + (1 + 1) * 2),y
        lda (pointer ,x)
        LDA (pointer),Y
        lda [count + 1] * 2,x
        jmp (vector)
later = $90
tight=7

        .byte <$1234+1, >$1234+1, 1+2*3, (1+2)*3, [1+2]*3, 7/2, -7/2, -7%3, 7 % 4, 1<<2+1, 2--1
        .byte 1|2^3&6, 3>2, 3>=4, 2<3, 2<=1, 3=3, 3==4, 3!=4, !5, ~1, 2&&3, 0||4, 1 ? 5, 0 ? 5
        .byte 010, 0x10, $0a, %101, 'a, ';, "a;b", #1, #<2, tight,
        .byte 0 && nowhere, 1 || nowhere, 0 ? nowhere
        .byte .&255, *&255, [**2]&255
        .byte
vector  .word start, -1, "ab"
        dc.l $12345678
        dc.s $1234
        dc 1
        long 2
        hex 1a2B 3c
        ds 2
        ds 2,9
        ds.w 1,$1234
aligned align 16
        align 32,5
        .word aligned

doubled eqm .. * 2
        dv doubled 1,2,3
next    eqm n + 1
n       set 1
        .byte next * 2
        repeat 3
n       set n * 3
        repeat 2
        .byte n, next
        repend
        repend
        repeat 0
        brk
        repend
words = "hi"
        .byte words

        ifconst below
        .byte 1
        else
        .byte 2
        endif
        ifnconst nowhere
        if below > start
        .byte 3
        else
        .byte 4
        eif
        endif
#if 0
        not assembled at all
#else
        .byte 5 /* a comment
        over two lines */
#endif

        mac wait
        if {1} = 0
        mexit
        endif
.again  dex
        bne .again
        WAIT {1} - 1
        endm

        macro all
        .byte {0}, {2}
        endm

.again  wait 3
        all 1, 2, 3
        bne .again
first   subroutine
.again  bne .again
1$      bne 1$
below
1$      bne 1$

        org $F200
        rorg $1200
moved   .word moved
        org $F208,7
        .word *
        rend
        .word *

        incdir "parts"
        include "part.asm"
        incbin "part.asm"
        echo "free", [$FFFC - *]d, count)
        org $FFFC
        .word start, part
        end
        brk

; All 15 latches, as one object after another is swept across the rest.

        include "sweep.h"

prepare
        PUT PF1, $CC
        sta PF2
        PUT NUSIZ0, $37
        sta NUSIZ1
        PUT GRP0, $B7
        sta GRP1
        sta ENAM0
        sta ENAM1
        sta ENABL
        PUT CTRLPF, $30
        lda movers,x
        tax
        rts

act
        sta RESP0,x
        sta CXCLR
        sta WSYNC
        ldx #7
read    lda CXM0P,x
        asl
        rol spare
        asl
        rol spare
        dex
        bpl read
        lda spare
        jsr note
        rts

movers  .byte 0, 1, 2, 3, 4, 0, 2, 1

        VECTORS

; The low six bits of a TIA read, at every read address and in several addressing modes.

        include "sweep.h"

prepare
        lda delay
        and #$0F
        tay
        tax
        rts

act
        lda $30,x
        jsr note
        lda $0100,y
        jsr note
        lda $2D00,y
        jsr note
        lda $3E
        jsr note
        rts

        VECTORS

; Objects at the screen's edge collide while HMOVE nudges them, before the line is visible.

        include "sweep.h"

prepare
        PUT ENAM0, 2
        sta ENAM1
        PICK NUSIZ1, widths
        PICK HMM0, moves
        sta WSYNC
        sta RESM0
        sta RESM1
        rts

act
        sta CXCLR
        sta HMOVE
        SLEEP 8
        lda CXPPMM
        jsr note
        rts

        VECTORS

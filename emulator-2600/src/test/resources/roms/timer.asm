; The timer at each interval: counting, passing zero, the flag, and the return to the slow count after a read.

        include "sweep.h"

prepare
        lda intervals,x
        tay
        lda counts,x
        sta WSYNC
        SLEEP 56
        sta TIM1T,y
        rts

act
        lda TIMINT
        ldx INTIM
        ldy TIMINT
        jsr note
        txa
        jsr note
        tya
        jsr note
        lda INTIM
        jsr note
        lda TIMINT
        jsr note
        rts

intervals .byte 0, 0, 1, 1, 2, 2, 3, 3
counts  .byte 50, 3, 6, 0, 1, 0, 0, 1

        VECTORS

; Both ports with every mix of inputs and outputs.
; input: 2 p0 right up
; input: 5 p1 left down
; input: 6 reset
; input: 8 p0 none
; input: 11 difficulty1 a
; input: 14 bw
; input: 17 p0 down

        include "sweep.h"

prepare
        lda moves,x
        eor sizes,x
        sta SWACNT
        sta SWBCNT
        lda delay
        asl
        asl
        adc delay
        rts

act
        sta SWCHA
        sta SWCHB
        lda SWCHA
        jsr note
        lda SWCHB
        jsr note
        lda SWACNT
        eor SWBCNT + $18
        jsr note
        rts

        VECTORS

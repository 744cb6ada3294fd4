; Paddles charge their capacitors once VBLANK stops grounding them.
; probe: paddles
; input: 0 paddle0 0
; input: 0 paddle1 37 fire
; input: 4 paddle2 250
; input: 7 paddle3 1000 fire
; input: 10 paddle0 123 fire
; input: 16 paddle1 480

        include "sweep.h"

prepare
        lda trial
        cmp #TRIALS - 1
        bcc charge
        lda dumps,x
        sta blanking
        rts
charge  PUT blanking, 0
        rts

act
        ldx #3
read    lda INPT0,x
        asl
        rol spare
        dex
        bpl read
        lda SWCHA
        eor spare
        jsr note
        rts

dumps   .byte $80, $80, $80, $80, $00, $80, $80, $80

        VECTORS

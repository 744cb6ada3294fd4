; Keypads with no key pressed: the columns are pulled up, whichever row is driven.
; probe: keypad

        include "sweep.h"

prepare
        PUT SWACNT, $FF
        lda delay
        sta SWCHA
        lda trial
        cmp #TRIALS - 1
        bcc charge
        lda dumps,x
        sta blanking
        sta VBLANK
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
        lda INPT4
        jsr note
        rts

dumps   .byte $80, $80, $80, $80, $00, $80, $80, $80

        VECTORS

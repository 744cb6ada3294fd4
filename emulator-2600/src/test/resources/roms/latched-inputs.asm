; VBLANK's bit 6 makes INPT4 and INPT5 remember a press.
; probe: joystick
; input: 2 p0 fire
; input: 3 p0 none
; input: 5 p1 fire
; input: 7 p1 none
; input: 9 p0 fire
; input: 13 p0 none

        include "sweep.h"

prepare
        lda INPT4
        jsr note
        lda INPT4 + 1
        jsr note
        lda latches,x
        rts

act
        sta blanking
        sta VBLANK
        lda INPT4
        jsr note
        lda INPT0
        jsr note
        rts

latches .byte $40, $40, $00, $40, $40, $00, $80, $C0

        VECTORS

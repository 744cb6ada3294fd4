; Finds the pixel in column A, row Y: its byte's index in X, its bit in A and that bit's index in Y.
; The column stays in temp1. Nothing is checked: past the end of a row comes the next.
wg_locate
        sta temp1
        lsr
        lsr
        lsr
        sta temp2
        tya
        asl
    IF pfwidth = 4
        asl
    ENDIF
        clc
        adc temp2
        tax
        lda temp1
        and #15
        tay
        lda wg_pixel_bits,y
        rts

; The TIA shows the bytes of a row high bit first and low bit first in turn.
wg_pixel_bits
        .byte $80, $40, $20, $10, $08, $04, $02, $01
        .byte $01, $02, $04, $08, $10, $20, $40, $80

; Each of these changes the bit in A of the playfield's byte X.
        MAC wg_turn_on
        ora playfield,x
        sta wg_playfield_write,x
        ENDM

        MAC wg_turn_off
        eor #$FF
        and playfield,x
        sta wg_playfield_write,x
        ENDM

        MAC wg_turn_flip
        eor playfield,x
        sta wg_playfield_write,x
        ENDM

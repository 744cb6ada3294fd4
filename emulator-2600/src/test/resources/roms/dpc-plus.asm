; DPC+: every register is written and read in a scrambled order, with fast fetch on and off.

BANKED  = 1
REGISTERS = $1000
FASTFETCH = $1058
PARAMETER = $1059
CALLFUNCTION = $105A
FIRST_WRITE = $28

        org 0
        .byte "DPC+ DPC+"
        org $C00 + 5 * $1000
        rorg $F000
        include "sweep.h"

seed    = spare

; Steps a sequence that visits all 256 values.
scramble
        lda seed
        asl
        asl
        sec
        adc seed
        sta seed
        eor variant
        rts

prepare
        jsr scramble
        lsr
        tay
        cpy #<FASTFETCH
        beq written
        cpy #<CALLFUNCTION
        beq written
        cpy #FIRST_WRITE
        bcc call
        jsr scramble
        sta REGISTERS,y
written rts

call    PUT CALLFUNCTION, 0
        ldy #4          ; copy or fill, with any four parameters
parameter
        jsr scramble
        and limits - 1,y
        sta PARAMETER
        dey
        bne parameter
        lda trial
        and #1
        tay
        iny
        sty CALLFUNCTION
        rts

act
        lda delay
        lsr
        tay
        lda REGISTERS,y
        jsr note
        stx FASTFETCH   ; on in variant 0 alone
        lda #$08
        ldy #$09        ; only lda is redirected
        ldx #1
        stx FASTFETCH
        jsr note
        tya
        jmp note

limits  .byte $7F, $07, $5F, $FF        ; count, fetcher, ROM offset (high, low)

        VECTORS
        rend

; Display RAM and the note table start as the image's last 5K.
value   set 1
        repeat $1400
value   set (value * 75 + 74) % 65537
        .byte value & $FF
        repend

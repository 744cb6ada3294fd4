; A times Y: low byte in A, high byte in temp1. The product's low bits take the place of the used bits of A.
{label}
        sty temp1
        lsr
        sta temp2
        lda #0
        ldy #8
{label}_bit
        bcc {label}_shift
        clc
        adc temp1
{label}_shift
        ror
        ror temp2
        dey
        bne {label}_bit
        sta temp1
        lda temp2
        rts

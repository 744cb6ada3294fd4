; A times Y, low byte, in A. Stops as soon as no bit of A is left: 16 cycles a clear bit, 20 a set one.
{label}
        sty temp1
        lsr
        sta temp2
        lda #0
        bcc {label}_double
{label}_add
        clc
        adc temp1
{label}_double
        asl temp1
        lsr temp2
        bcs {label}_add
        bne {label}_double
        rts

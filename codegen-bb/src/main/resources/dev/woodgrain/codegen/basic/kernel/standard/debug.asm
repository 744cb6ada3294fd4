; set debug cyclescore: the last four digits of the score say how many cycles the program had left, in white, or how
; many it ran over, in red. temp1 is the timer at the start of drawscreen. With mincycles, the worst frame so far counts.
wg_show_cycles
        lda temp1
    IFCONST mincycles
        cmp mincycles
        bcc wg_new_worst
        lda mincycles
wg_new_worst
        sta mincycles
    ENDIF
        ldx #$0E
        sec
        sbc #128
        bcs wg_ticks_known
        ldx #$40
        eor #$FF
wg_ticks_known
        stx scorecolor
        sta temp1
        lda #0
        sta score + 1
        sta score + 2
        ldx #8 + 6              ; the bits of the ticks, and six more for the 64 cycles in each
        sed
wg_double_digits
        asl temp1
        lda score + 2
        adc score + 2
        sta score + 2
        lda score + 1
        adc score + 1
        sta score + 1
        dex
        bne wg_double_digits
        cld
        rts

; One frame: the end of overscan, sync, vertical blank, the picture, and the start of the next overscan.
drawscreen
        lda INTIM
        bmi drawscreen
        VERTICAL_SYNC
        ldx #223
wg_line
        sta WSYNC
        dex
        bne wg_line
        lda #128 + 42
        sta TIM64T
        RETURN

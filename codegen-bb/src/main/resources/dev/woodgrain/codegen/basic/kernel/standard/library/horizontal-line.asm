; pfhline {how}: from column A, row Y, to column X. The first pixel is always drawn.
{label}
        stx temp3
        jsr wg_locate
{label}_pixel
        lda wg_pixel_bits,y
        wg_turn_{how}
        lda temp1
        cmp temp3
        bcs {label}_done
        adc #1
        sta temp1
        and #15
        tay
        and #7
        bne {label}_pixel
        inx
        bcc {label}_pixel       ; always
{label}_done
        wg_exit

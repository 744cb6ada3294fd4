; pfvline {how}: from column A, row Y, to row X. The first pixel is always drawn.
{label}
        stx temp3
        sty temp2
        cpx temp2
        bcs {label}_count
        sty temp3
{label}_count
        tax
        lda temp3
        sec
        sbc temp2
        sta temp3               ; the rows after the first
        txa
        jsr wg_locate
{label}_pixel
        lda wg_pixel_bits,y
        wg_turn_{how}
        txa
        sbx #-pfwidth
        dec temp3
        bpl {label}_pixel
        wg_exit

; pfscroll left: the first pixel of each row becomes its last.
{label}
        ldx #wg_rows * pfwidth
{label}_row
        lda playfield - pfwidth,x
        asl
    IF pfwidth = 4
        wg_shift ror, 3
        wg_shift rol, 2
    ENDIF
        wg_shift ror, 1
        wg_shift rol, 0
        txa
        sbx #pfwidth
        bne {label}_row
        wg_exit

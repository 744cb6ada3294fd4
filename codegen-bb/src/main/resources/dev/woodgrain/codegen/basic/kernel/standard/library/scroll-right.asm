; pfscroll right: the last pixel of each row becomes its first.
{label}
        ldx #wg_rows * pfwidth
{label}_row
        lda playfield - 1,x
        asl
        wg_shift ror, 0
        wg_shift rol, 1
    IF pfwidth = 4
        wg_shift ror, 2
        wg_shift rol, 3
    ENDIF
        txa
        sbx #pfwidth
        bne {label}_row
        wg_exit

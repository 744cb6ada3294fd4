; pfread: column A, row Y. A is 0 if the pixel is off.
{label}
        jsr wg_locate
        and playfield,x
        wg_exit

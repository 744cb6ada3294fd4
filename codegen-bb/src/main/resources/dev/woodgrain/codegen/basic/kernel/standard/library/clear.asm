; pfclear: fills every row with A.
{label}
        ldx #wg_rows * pfwidth / 2 - 1
{label}_pair
        sta wg_playfield_write,x
        sta wg_playfield_write + wg_rows * pfwidth / 2,x
        dex
        bpl {label}_pair
        wg_exit

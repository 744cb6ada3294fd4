; pfpixel {how}: column A, row Y.
{label}
        jsr wg_locate
        wg_turn_{how}
        wg_exit

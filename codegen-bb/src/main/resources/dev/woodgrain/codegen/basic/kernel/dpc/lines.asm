; What the ARM's code finds after its last instruction: where the picture's special lines are, and the font.
        .word wg_resize, wg_picture_end
        .word 33, wg_move_to_33
        .word 63, wg_move_to_63
        .word 93, wg_move_to_93
        .word 123, wg_move_to_123
        .word 135, wg_move_to_135
        .word 163, wg_move_to_163
        .word scoretable & $FFF

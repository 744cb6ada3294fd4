; pfscroll up, by two steps or one: the top row shrinks, and when it is gone it becomes the hidden bottom row.
wg_scroll_up_twice
        dec playfieldpos
        beq wg_rotate_up
wg_scroll_up
        dec playfieldpos
        bne wg_scrolled_up
wg_rotate_up
        lda #wg_row_height
        sta playfieldpos
        ldx #0
        wg_move_row playfield, temp1
wg_move_row_up
        wg_move_row playfield + pfwidth, wg_playfield_write
        txa
        sbx #-pfwidth
        cpx #[wg_rows - 1] * pfwidth
        bne wg_move_row_up
        wg_move_row temp1 - [wg_rows - 1] * pfwidth, wg_playfield_write
wg_scrolled_up
        wg_exit

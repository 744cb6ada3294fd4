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
        ldx #pfwidth - 1
wg_keep_top_row
        lda playfield,x
        sta temp1,x
        dex
        bpl wg_keep_top_row
        ldx #0
wg_move_row_up
        lda playfield + pfwidth,x
        sta wg_playfield_write,x
        lda playfield + pfwidth + 1,x
        sta wg_playfield_write + 1,x
        inx
        inx
        cpx #[wg_rows - 1] * pfwidth
        bne wg_move_row_up
        ldx #pfwidth - 1
wg_fill_bottom_row
        lda temp1,x
        sta wg_playfield_write + [wg_rows - 1] * pfwidth,x
        dex
        bpl wg_fill_bottom_row
wg_scrolled_up
        wg_exit

; pfscroll down, by two steps or one: the top row grows, and when it is whole the hidden row comes in above it.
wg_scroll_down_twice
        inc playfieldpos
wg_scroll_down
        inc playfieldpos
        lda playfieldpos
        cmp #wg_row_height + 1
        bcc wg_scrolled_down
        lda #1
        sta playfieldpos
        ldx #pfwidth - 1
wg_keep_bottom_row
        lda playfield + [wg_rows - 1] * pfwidth,x
        sta temp1,x
        dex
        bpl wg_keep_bottom_row
        ldx #[wg_rows - 1] * pfwidth
wg_move_row_down
        lda playfield - 1,x
        sta wg_playfield_write + pfwidth - 1,x
        lda playfield - 2,x
        sta wg_playfield_write + pfwidth - 2,x
        dex
        dex
        bne wg_move_row_down
        ldx #pfwidth - 1
wg_fill_top_row
        lda temp1,x
        sta wg_playfield_write,x
        dex
        bpl wg_fill_top_row
wg_scrolled_down
        wg_exit

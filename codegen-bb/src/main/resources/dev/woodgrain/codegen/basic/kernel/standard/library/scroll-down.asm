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
        ldx #[wg_rows - 1] * pfwidth
        wg_move_row playfield, temp1 - [wg_rows - 1] * pfwidth
wg_move_row_down
        wg_move_row playfield - pfwidth, wg_playfield_write
        txa
        sbx #pfwidth
        bne wg_move_row_down
        wg_move_row temp1, wg_playfield_write
wg_scrolled_down
        wg_exit

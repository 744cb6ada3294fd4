; A whole frame, in place of drawscreen. Like it, this waits for the timer to fall below 128, and sets it at the end.
_Overscan
        lda INTIM
        bmi _Overscan
        lda #2
        sta WSYNC
        sta VSYNC
        sta WSYNC
        sta WSYNC
        ldx #0
        sta WSYNC
        stx VSYNC
        stx ENAM0
        stx ENAM1
        stx ENABL
        stx GRP0
        stx GRP1
        stx GRP0
        stx VBLANK
        inx
        stx CTRLPF              ; mirrored, and behind the players
        lda _Background
        sta COLUBK
        sta WSYNC
        _Borrow
        _Cards
        ldx #0
        lda #_Blanked
        sta WSYNC
        sta VBLANK
        lda #128 + _OverscanTicks
        sta TIM64T
        stx PF0
        stx PF1
        stx PF2
        stx NUSIZ0
        stx NUSIZ1
        stx VDELP0
        stx VDELP1
        stx CXCLR
        _GiveBack

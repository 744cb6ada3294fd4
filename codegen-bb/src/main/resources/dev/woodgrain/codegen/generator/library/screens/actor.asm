; Takes a line to work out where a player is, and which of its frames shows.
        _NewLine
        stx _Delay
        stx _Reflect
        lda #_Size
        sta _Sizes
        lda _X
        clc
        adc #_Shift
        cmp #160
        bcc _OnScreen
        sbc #160
_OnScreen
        sta _Pixel
    IF _IsDpcPlus
        lda _Y                  ; its top, in lines; the highest numbers are above the card
        cmp #240
        ror
        eor #$FF
        sec
        adc #0
    ELSE
        lda #_Height            ; y is its bottom, in rows
        sec
        sbc _Y
    ENDIF
        sta _RowOfFrame
        ldx _Frame
        lda _Starts,x
        sta _Start

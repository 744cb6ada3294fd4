; A picture 48 pixels wide, with a line of its box above and below.
        _NewLine
        _SixCopies
    IF _HasBox
        lda _BoxColour
        sta COLUPF
        lda _Box
        sta PF2
        lsr                     ; only a box of full width has bit 0
        bcc _Boxed
        lda #$FF
        sta PF0                 ; 18
        sta PF1
_Boxed
    ENDIF
        _FirstRow
    IF _HasColoursApart
        txa
        tay
        lda (temp5),y
        _Keep
        sta temp4
    ELSE
      IF _HasRowColours
        lda _Colours,x
        _Recolour
        sta temp4
      ELSE
        lda _Colour
        sta COLUP0
        sta COLUP1
      ENDIF
    ENDIF
        stx temp3               ; a line needs X for a byte of the picture
_Row
    IF _HasRowColours
        lda temp4               ; 66
      IF _HasColoursApart
        _Add
      ENDIF
        sta COLUP0              ; 69
        sta WSYNC
        sta COLUP1              ; 3
    ELSE
        sta WSYNC
        SLEEP 3                 ; 3
    ENDIF
        _Line
    IF _HasTwoLines
      IF _HasColoursApart
        lax temp3               ; 57
        tay
        iny
        sty temp3               ; 64
        lda (temp5),y           ; 70 at most, which leaves time for half of a new colour
        _Keep
      ELSE
        ldx temp3               ; 57
        IF _HasRowColours
        lda _Colours + 1,x      ; 61
        _Recolour
        ENDIF
        inc temp3               ; 72 at most
      ENDIF
        sta WSYNC
        sta temp4               ; 3
        _Line
    ELSE
        inc temp3
    ENDIF
        ldx temp3               ; 57
        cpx temp2               ; 60
        bne _Row                ; 63
        lda #0
        sta WSYNC
        sta GRP0
        sta GRP1
        sta GRP0
        jmp _PictureDrawn
        _Tables
_PictureDrawn

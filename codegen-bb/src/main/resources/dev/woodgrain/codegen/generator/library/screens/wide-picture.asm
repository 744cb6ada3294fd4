; A picture 96 pixels wide. The players' six copies show every other byte of a row, and a line later, 8 pixels to the
; right, the bytes between.
        _NewLine
        _FirstRow
    IF !_HasRowColours
        lda _Colour
        sta COLUP0
        sta COLUP1
    ENDIF
        ldy #0
        sta WSYNC
        sty REFP0               ; 3
        sty REFP1               ; 6
        sty VDELP0              ; 9
        sty VDELP1              ; 12
        lda #6                  ; 14  three copies, 32 pixels apart
        sta NUSIZ0              ; 17
        sta NUSIZ1              ; 20
        lda #$F0                ; 22
        sta HMP0                ; 25
        lda #$E0                ; 27
        sta.w HMP1              ; 31
        sta RESP0               ; 34  pixel 39, and 32 once it has moved
        nop                     ; 36
        sta RESP1               ; 39  pixel 54, and 48
        SLEEP 31                ; 70
        sta HMOVE               ; 73
        SLEEP 3                 ; 76
_Row
    IF _HasRowColours
        lda _Colours,x          ; 4
      IF _IsRecoloured
        _Recolour
      ELSE
        SLEEP 6                 ; 10
      ENDIF
        sta COLUP0              ; 13
        sta COLUP1              ; 16
    ELSE
        SLEEP 16                ; 16
    ENDIF
        lda _Column0,x          ; 20
        sta GRP0                ; 23
        lda _Column2,x          ; 27
        sta GRP1                ; 30
        lda _Column4,x          ; 34
        sta GRP0                ; 37
        lda _Column6,x          ; 41
        sta GRP1                ; 44
        lda _Column8,x          ; 48
        sta GRP0                ; 51
        lda _Column10,x         ; 55
        sta GRP1                ; 58
        lda #$80                ; 60  8 to the right
        sta HMP0                ; 63
        sta HMP1                ; 66
        sta WSYNC
        sta HMOVE               ; 3
        lda _Column1,x          ; 7
        sta GRP0                ; 10
        lda _Column3,x          ; 14
        sta GRP1                ; 17
        SLEEP 12                ; 29
        sta HMCLR               ; 32  for an early HMOVE, 8 to the left
        lda _Column5,x          ; 36
        sta GRP0                ; 39
        lda _Column7,x          ; 43
        sta GRP1                ; 46
        lda _Column9,x          ; 50
        sta GRP0                ; 53
        lda _Column11,x         ; 57
        sta GRP1                ; 60
        inx                     ; 62
        cpx temp2               ; 65
        SLEEP 5                 ; 70
        sta HMOVE               ; 73
        bne _Row                ; 76
        sty GRP0
        sty GRP1
        jmp _PictureDrawn
        _Tables
_PictureDrawn

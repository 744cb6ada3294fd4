; The score. Finding its digits in the font takes two lines.
    IF _HasBackground
        lda _Background
        sta COLUBK
    ENDIF
        lda #>_Digits
        sta temp2
        sta temp4
        sta temp6
        sta _Spare + 1
        sta _Spare + 3
        sta _Spare + 5
        _Padding
        lda #<_Digits
    IF _HasTwoFonts
        clc
        adc _Font
    ENDIF
        sta _Counter
        lax score
    IF _HasSixPlaces
        asr #$F0
        adc _Counter
    ELSE
        lda #<[_Digits + _Blank]
    ENDIF
        sta temp1
        txa
        and #$0F
        asl
        asl
        asl
        adc _Counter
        sta temp3
        lax score + 1
        asr #$F0
        adc _Counter
        sta temp5
        txa
        and #$0F
        asl
        asl
        asl
        adc _Counter
        sta _Spare
        lax score + 2
        asr #$F0
        adc _Counter
        sta _Spare + 2
        txa
        and #$0F
        asl
        asl
        asl
        adc _Counter
        sta _Spare + 4
    IF _IsPlain
        lda #_TopRow
        sta _Counter
        _SixLines
    ELSE
; With bars or colours to change, a line has time only if the stack pointer carries a digit.
        tsx
        stx _Counter
        ldy #_TopRow
_Line
      IF _HasBars
        lda (temp1),y           ; 66
        sta GRP0                ; 69
        lda pfscore1            ; 72
        sta WSYNC
        sta PF1                 ; 3
      ELSE
        IF _IsShaded
        tya                     ; 63
        adc _Held               ; 66
        ELSE
        lda _Colours,y          ; 65
        ENDIF
        sta COLUP0
        sta COLUP1
        sta WSYNC
        lda (temp1),y           ; 5
        sta.w GRP0              ; 9   from here to the right bar, all is 6 cycles later
      ENDIF
        lda (temp3),y           ; 8
        sta GRP1                ; 11
        lda (temp5),y           ; 16
        sta GRP0                ; 19
        lax (_Spare + 4),y      ; 24
        txs                     ; 26
        lax (_Spare + 2),y      ; 31
      IF _HasBars
        lda pfscore2            ; 34
        sta PF1                 ; 37
      ENDIF
        lda (_Spare),y          ; 42
        sta GRP1                ; 45
        stx GRP0                ; 48
        tsx                     ; 50
        stx GRP1                ; 53
        stx GRP0                ; 56
        dey                     ; 58
        bpl _Line               ; 61
        ldx _Counter
        txs
        iny
        sty GRP0
        sty GRP1
        sty GRP0                ; 76
        sty PF1
    ENDIF
        jmp _ScoreDrawn
        _Tables
_ScoreDrawn

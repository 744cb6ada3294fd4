; The message. Its letters are drawn ahead of time, two to a byte: a column is 5 bytes, bottom row first.
    IF _HasBackground
        lda #_Background
        sta COLUBK
    ENDIF
        lda _FirstColour
        _FirstBlink
        sta COLUP0
        sta COLUP1
        ldx _Message
        lda _Lows,x
        ldy _Highs,x
    IF _Slides
        cpx #_FirstSliding      ; a message that slides has a column for each letter, and a row takes every other one
        ldx #5
        bcc _Spaced
        ldx #10
_Spaced
    ELSE
        ldx #5
    ENDIF
        stx _Held
    IF _Scrolls
        ldx #5
_Skip
        clc
        adc _Position
        bcc _Skipped
        iny
_Skipped
        dex
        bne _Skip
    ENDIF
        jsr _Row
    IF _HasTwoRows
        lda _SecondColour
        _SecondBlink
        sta COLUP0
        sta COLUP1
        lda #5
        sta _Held
        ldx _Message
        cpx #_FirstTall
        bcc _Blank
      IF _Slides
        cpx #_FirstSliding
        bcs _Blank
      ELSE
        clc
      ENDIF
        ldy _Spare + 5          ; the second row follows the last column of the first
        adc _Spare + 4
        bcc _SecondRow
        iny
        bcs _SecondRow
_Blank
        lda _Lows
        ldy _Highs
_SecondRow
        jsr _Row
    ENDIF
    IF _HasMarks
        lda _MarkColour
        sta COLUP0
        sta COLUP1
        ldx _Mark
        lda _Lows,x
        ldy _Highs,x
        ldx #2
        stx _Held
        dex
        jsr _LowRow
    ENDIF
        jmp _MessageDrawn

; Takes two blank lines, and draws the six columns that start at A and Y, _Held bytes apart.
_Row
        ldx #4
_LowRow
        stx _Counter
        clc
        sta temp1
        sty temp2
        _Pointers
        _SixLines
        rts
        _Tables
_MessageDrawn

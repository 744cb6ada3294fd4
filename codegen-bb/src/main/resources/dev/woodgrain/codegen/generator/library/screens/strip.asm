; The strip below the playfield. Its first WSYNC falls in the same line, from whichever bank it is reached.
    IF _IsDpcPlus
        _Borrow
    ELSE
        SLEEP 16
    ENDIF
        ldx #0
        sta WSYNC
        stx GRP0                ; 3
        stx GRP1                ; 6
        stx GRP0                ; 9
        _SixCopies
    IF _IsDpcPlus
        lda #128 + 50           ; falls below 128 in the last line of the frame
        sta TIM64T
    ENDIF
    IF _TakesTurns
        lda _Message
        beq _ShowScore
        jmp _ShowMessage
_ShowScore
    ENDIF
        _Score
    IF _HasMessage
      IF !_TakesTurns
        lda _Message
        bne _ShowMessage
      ENDIF
        jmp _StripDrawn
_ShowMessage
        _Words
_StripDrawn
    ENDIF
        lda #0
        sta NUSIZ0
        sta NUSIZ1
        sta VDELP0
        sta VDELP1
        sta WSYNC
    IF _IsDpcPlus
        lda #2                  ; the kernel is not gone back to, so the frame ends here
        sta VBLANK
        _GiveBack
    ENDIF

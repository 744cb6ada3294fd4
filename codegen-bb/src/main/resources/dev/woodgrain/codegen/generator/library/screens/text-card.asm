; The message on a title page. How many lines it takes depends on the message, so the timer fills the card up.
        _NewLine
        _SixCopies
        lda #_Ticks
        sta TIM64T              ; 3
    IF _Blinks
        lda _Phases
        lsr
        bcs _Blank
    ENDIF
        lda _Message
        bne _ShowMessage
_Blank
        jmp _Fill
_ShowMessage
        _Words
_Fill
        lda INTIM
        bne _Fill

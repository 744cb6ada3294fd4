; Turns the colour in A into the background's while the text has blinked off.
        tay
        lda _Phases
        lsr
        tya
        bcc _Lit
        lda #_Background
_Lit

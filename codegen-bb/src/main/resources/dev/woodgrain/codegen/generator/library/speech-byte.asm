; Sends _Byte to the AtariVox at 19,200 baud: a start bit, eight bits with the lowest first, and a stop bit.
; A bit lasts 62 cycles. No branch is taken meanwhile, since one that crossed a page would add a cycle.
        lda #0
        sta SWCHA       ; The pin is low while it is an output, and floats high while it is not,
        lda _Byte
        eor #$FF        ; so the bits go to the direction register, turned over.
        sta _Byte
        sec             ; The start bit.
        ldx #10
_NextSpeechBit
        lda #0          ; 2
        rol             ; 2
        sta SWACNT      ; 4
        dex             ; 2
        beq _SpeechByteSent ; 2
        lsr _Byte       ; 5   The 0 that this shifts in first becomes the stop bit.
        REPEAT 6
        pha             ; 3
        pla             ; 4
        REPEND
        jmp _NextSpeechBit ; 3
_SpeechByteSent

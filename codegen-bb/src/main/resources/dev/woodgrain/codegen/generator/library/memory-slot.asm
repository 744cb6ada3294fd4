; Saves _Byte in a slot of the AtariVox or SaveKey, in about 1,000 cycles, or if _Loading is 1 loads it, in 1,250.
; _Loading ends as 0 if no memory answers. On the right port, bit 3 is the clock and bit 2 the data line,
; which is low while it is an output and floats high while it is not.
        lda #0
        sta SWACNT      ; Stella's data line is low until the port has been written to.
        lda SWCHA
        and #4
        beq _NoMemory   ; A joystick that is held left would seem to say yes to everything.
        ldy #$A0        ; Writing sets the address, for a load too.
        jsr _StartTransfer
        bne _NoMemory
        lda _Slot
        clc
        adc #<_Address
        sta _Slot
        lda #>_Address
        adc #0
        jsr _SendToMemory
        lda _Slot
        jsr _SendToMemory
        lda _Loading
        bne _LoadSlot
        lda _Byte
        jsr _SendToMemory
        jmp _StopTransfer

_StartTransfer          ; The data line falls while the clock is high, and then Y is sent.
        lda #0
        sta SWCHA
        lda #8          ; Stella plugs a SaveKey in when it finds these four instructions.
        sta SWCHA
        lda #12
        sta SWACNT
        tya
_SendToMemory           ; Sends A, highest bit first. Leaves 8 in X, and Z set if the memory acknowledged.
        ldx #8
        sec             ; A 1 follows the bits, so A is 0 only when all have gone.
        rol
_SendBit
        ldy #0
        sty SWCHA
        ldy #8
        bcs _BitChosen
        ldy #12
_BitChosen
        sty SWACNT
        stx SWCHA
        asl
        bne _SendBit
        sta SWCHA
        stx SWACNT
        stx SWCHA
        lda SWCHA
        and #4
        rts

_NoMemory
        lda #0
        sta _Loading
        beq _StopTransfer

_LoadSlot
        ldy #$A1
        jsr _StartTransfer
        ldy #0
        lda #1          ; When this 1 falls out at the top, eight bits have come in.
        sta _Byte
_ReceiveBit
        sty SWCHA
        stx SWCHA
        lda SWCHA
        and #4
        cmp #4
        rol _Byte
        bcc _ReceiveBit
        sty SWCHA       ; A ninth clock without an acknowledge ends the reading.
        stx SWCHA

_StopTransfer           ; The data line rises while the clock is high.
        ldy #0
        sty SWCHA
        lda #12
        sta SWACNT
        lda #8
        sta SWCHA
        sty SWACNT

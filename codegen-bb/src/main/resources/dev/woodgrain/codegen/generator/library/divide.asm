; _Left = _Left divided by _Right, by long division, in at most 210 cycles. Dividing by 0 changes nothing.
        lda _Right
        beq _Divided
        lda #0
        ldx #8
_NextQuotientBit
        asl _Left
        rol
        cmp _Right
        bcc _QuotientBitDone
        sbc _Right
        inc _Left
_QuotientBitDone
        dex
        bne _NextQuotientBit
_Divided

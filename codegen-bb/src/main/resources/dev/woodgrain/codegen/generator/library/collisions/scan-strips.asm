; Sets _Lit if a DPC+ playfield has a pixel between two columns, which wrap at 64, and between two rows.
        lda _LastColumn
        ora #7
        sta temp2
        lda _Column
_NextStrip
        tax
        and #15
        tay
        lda _BitsFrom,y
        sta temp1
        txa
        ora #7
        tax
        cpx temp2
        bne _Masked
        lda _LastColumn
        and #15
        tay
        lda _BitsTo,y
        and temp1
        sta temp1
_Masked
        cpx #32
        bcs _StripDone
        lda _Row                ; the strips' buffers lie a page apart
        adc #<PF1L
        sta DF1LOW
        txa
        lsr
        lsr
        lsr
        clc
        adc #[>PF1L] & $0F
        sta DF1HI
        ldy _Row
_NextRow
        lda DF1DATA
        and temp1
        bne _Found
        cpy _LastRow
        iny
        bcc _NextRow
_StripDone
        cpx temp2
        beq _Scanned
        inx
        txa
        and #63
        bpl _NextStrip
_Found
        inc _Lit
_Scanned

; Sets _Lit if the playfield has a pixel between two columns, which wrap at 64, and between two rows.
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
    IF _IsDpcPlus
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
    ELSE
        stx temp3
        txa                     ; a row has a byte for each strip
        lsr
        lsr
        lsr
        sta temp4
        lda _Row
        asl
        asl
        ora temp4
        tax
    ENDIF
        ldy _Row
_NextRow
    IF _IsDpcPlus
        lda DF1DATA
    ELSE
        lda playfield,x
        inx
        inx
        inx
        inx
    ENDIF
        and temp1
        bne _Found
_RowDone
        cpy _LastRow
        iny
        bcc _NextRow
    IF !_IsDpcPlus
        ldx temp3
    ENDIF
_StripDone
        cpx temp2
        beq _Scanned
        inx
        txa
        and #63
        bpl _NextStrip
_Found
        lda #1
        sta _Lit
    IF _FindsEdges
        lda _IsThorough
        beq _Scanned
        cpy _HighestRow
        bcs _NotHigher
        sty _HighestRow
_NotHigher
        cpy _LowestRow
        bcc _RowDone
        sty _LowestRow
        bcs _RowDone
    ENDIF
_Scanned

; Compares the lines of two players. Each line from fetcher 2 is shifted, to the right for a shift below 0, and then
; stretched by one of the tables, or by none for table 1. That takes about 75 cycles, and 22 for a line like the last.
        ldx _Count
        lda DF2DATA
_NewLine
        sta _Last
        ldy _Shift
        beq _Shifted
        bpl _Left
_Right
        lsr
        iny
        bne _Right
        beq _Shifted
_Left
        asl
        dey
        bne _Left
_Shifted
        ldy _Table
        dey
        beq _Stretched
        lsr
        lsr
        lsr
        ora _Table
        tay
        lda _Stretches,y
_Stretched
        tay
_Line
        tya
        and DF1DATA
        bne _Found
        dex
        beq _Answer
        lda DF2DATA
        cmp _Last
        beq _Line
        bne _NewLine
_Found
        ldx #1
_Answer
        stx _Hit

; Compares the lines of two players. Each line from fetcher 2 is shifted, to the right for a shift below 0, and then
; stretched by one of the tables, or by none for table 1. It takes about 65 cycles a line.
        ldx _Count
_Line
        lda DF2DATA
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
        and DF1DATA
        bne _Found
        dex
        bne _Line
        beq _Answer
_Found
        ldx #1
_Answer
        stx _Hit

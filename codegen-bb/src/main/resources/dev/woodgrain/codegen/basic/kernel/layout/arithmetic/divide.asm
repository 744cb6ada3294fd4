; A over Y, in A, by subtracting: 8 cycles for each unit of the quotient. Over 0, as over 1, A stays.
{label}
        cpy #2
        bcc {label}_done
        sty temp1
        ldy #-1
{label}_again
        iny
        sbc temp1
        bcs {label}_again
        tya
{label}_done
        rts

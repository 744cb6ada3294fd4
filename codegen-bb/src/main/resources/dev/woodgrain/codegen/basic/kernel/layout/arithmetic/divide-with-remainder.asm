; A over Y in A, and the remainder in temp1: long division, a bit at a time. Over 0 both are A.
{label}
        sta temp1
        cpy #0
        beq {label}_done
        sty temp1
        asl
        sta temp2               ; the dividend leaves at the top as the quotient enters below
        lda #0
        ldy #8
{label}_bit
        rol
        cmp temp1
        bcc {label}_next
        sbc temp1
{label}_next
        rol temp2
        dey
        bne {label}_bit
        sta temp1
        lda temp2
{label}_done
        rts

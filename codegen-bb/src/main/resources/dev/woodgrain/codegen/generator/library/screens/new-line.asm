        ldx #0
        sta WSYNC
        stx PF0                 ; 3   ends the box of the card above
        stx PF1                 ; 6
        stx PF2                 ; 9

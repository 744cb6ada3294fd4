; The next random number, in A. A shift register of 8 bits, or of 16 with rand16.
{label}
        lda rand
        lsr
    IFCONST rand16
        rol rand16
    ENDIF
        bcc {label}_keep
        eor #$B4
{label}_keep
        sta rand
    IFCONST rand16
        eor rand16
    ENDIF
        rts

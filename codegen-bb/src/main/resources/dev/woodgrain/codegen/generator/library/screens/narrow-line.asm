        lda _Column0,x          ; 7
        sta GRP0                ; 10
        lda _Column1,x          ; 14
        sta GRP1                ; 17
        lda _Column2,x          ; 21
        sta GRP0                ; 24
        lda _Column4,x          ; 28
        sta temp1               ; 31
        lda _Column3,x          ; 35
        ldy _Column5,x          ; 39
        ldx temp1               ; 42
        sta GRP1                ; 45  each write lets out the byte written before it
        stx GRP0                ; 48
        sty GRP1                ; 51
        sta GRP0                ; 54

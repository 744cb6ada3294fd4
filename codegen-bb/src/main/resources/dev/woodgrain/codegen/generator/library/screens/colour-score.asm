        lda #<scoredata
        sta DF0LOW
        lda #>scoredata
        sta DF0HI
        lda scorecolor
    REPEAT 8
        sta DF0WRITE
    REPEND

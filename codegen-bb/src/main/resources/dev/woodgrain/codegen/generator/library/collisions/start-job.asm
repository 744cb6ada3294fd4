; Starts the kernel's job 20, which compares two players of the plain size. Their numbers follow.
        lda #<C_function
        sta DF1LOW
        lda #(>C_function) & $0F
        sta DF1HI
        lda #20
        sta DF1WRITE

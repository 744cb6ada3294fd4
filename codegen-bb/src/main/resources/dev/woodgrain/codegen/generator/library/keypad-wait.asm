; Gives a keypad's row the 400 microseconds that it takes to answer.
        ldx #_Turns
_Wait
        dex                     ; 2
        bne _Wait               ; 3

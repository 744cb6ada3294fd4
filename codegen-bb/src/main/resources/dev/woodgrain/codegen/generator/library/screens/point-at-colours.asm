; Points at the row colours of the frame, in the 21 cycles that lining the players up leaves.
        ldy _Frame              ; 52
        lda _ColourLows,y       ; 56
        sta temp5               ; 59
        lda _ColourHighs,y      ; 63
        sta temp6               ; 66
        SLEEP 4                 ; 70

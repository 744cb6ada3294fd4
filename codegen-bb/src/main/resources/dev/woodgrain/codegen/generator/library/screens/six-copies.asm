; Lines up three copies of each player, which together are 48 pixels wide. Starts at cycle 9, with X at 0.
        stx REFP0               ; 12
        stx REFP1               ; 15
        stx PF0                 ; 18
        lda #3                  ; 20  three close copies; bit 0 also delays the players
        sta NUSIZ0              ; 23
        sta NUSIZ1              ; 26
        sta VDELP0              ; 29
        sta VDELP1              ; 32
        lda #$80 + 16 * [60 - _Left]
        sta.w HMP0              ; 38
        sta RESP0               ; 41  pixel 60
        sta RESP1               ; 44  pixel 69
        lda #$90 + 16 * [60 - _Left]
        sta HMP1                ; 49
        _Meanwhile
        sta HMOVE               ; 73  so early that it leaves no black bar, and $80 means "stay"

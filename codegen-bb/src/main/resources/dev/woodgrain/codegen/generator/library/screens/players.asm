; Two players, each from a table in which a blank row follows its frames.
        _Actors
        ldy temp5
        jmp _Place
        _WithinPage
; The beam moves 15 pixels for each turn of a loop, and the motion register makes up the rest.
_Place
        sta WSYNC
        tya                     ; 2
        sec                     ; 4
_FollowFirst
        sbc #15
        bcs _FollowFirst        ; 8
        eor #7                  ; 10
        asl
        asl
        asl
        asl                     ; 18
        tax                     ; 20
        sta RESP0               ; 23 to 73
        sta WSYNC
        lda temp6               ; 3
        sec                     ; 5
_FollowSecond
        sbc #15
        bcs _FollowSecond       ; 9
        eor #7                  ; 11
        asl
        asl
        asl
        asl                     ; 19
        sta.w RESP1             ; 23 to 73
        sta WSYNC
        stx HMP0                ; 3
        sta HMP1                ; 6
        lda #_Rows              ; 8
        sta temp5               ; 11
        lda #1                  ; 13  player 0 changes when player 1 does
        sta VDELP0              ; 16
        SLEEP 54                ; 70
        sta HMOVE               ; 73  so early that it leaves no black bar, and moves 8 more to the left
        jmp _WorkOut            ; 76
_Row
        sta WSYNC
_WorkOut
        ldy #_FirstBlank
        lda temp1
        inc temp1
        cmp #_FirstHeight
        bcs _FirstFound
        adc temp3
        tay
_FirstFound
        ldx #_SecondBlank
        lda temp2
        inc temp2
        cmp #_SecondHeight
        bcs _SecondFound
        adc temp4
        tax
_SecondFound
        lda _FirstRows,y
        sta GRP0
        lda _SecondRows,x
        sta WSYNC
        sta GRP1                ; 3
        lda _FirstColours,y
        sta COLUP0              ; 10
        lda _SecondColours,x
        sta COLUP1              ; 17
        dec temp5
        bne _Row
        lda #0
        sta WSYNC
        sta WSYNC
        sta GRP0
        sta GRP1
        sta GRP0
        jmp _PlayersDrawn
        _Tables
_PlayersDrawn

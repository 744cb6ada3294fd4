; The score: six digits, drawn by three copies of each player in turn, and the bars beside them.

; Six pointers into the font, made of scorepointers and the temps.
wg_digit0       = scorepointers
wg_digit1       = temp3
wg_digit2       = temp1
wg_digit3       = scorepointers + 4
wg_digit4       = scorepointers + 2
wg_digit5       = temp5

; The bars and the fade need the same spare cycles, and the bars win.
wg_score_fades  SET 0
    IFCONST scorefade
      IFNCONST pfscore
wg_score_fades  SET 1
      ENDIF
    ENDIF

    IFNCONST noscore
; 34 cycles before the bars' colour: what a minikernel may leave of its last line is then as in batari Basic.
        lda scorepointers + 1
        sta wg_digit2
        lda scorepointers + 3
        sta wg_digit1
        lda scorepointers + 5
        sta wg_digit5
        lda #>scoretable
        sta wg_digit0 + 1
        sta wg_digit1 + 1
        sta wg_digit2 + 1
        sta wg_digit3 + 1
        ldy #0
      IFCONST pfscore
        ldx pfscorecolor
        stx COLUPF
      ENDIF
      IF wg_score_fades
        SLEEP 3
      ENDIF
        sta WSYNC
        sty GRP0                ; 3
        sty GRP1                ; 6
        sty GRP0                ; 9
        sty REFP0               ; 12
        sty REFP1               ; 15
        SLEEP 3                 ; 18
        sta wg_digit4 + 1       ; 21
        sta wg_digit5 + 1       ; 24
        ldy #7                  ; 26  the top row; bit 0 also delays the players
        sty VDELP0              ; 29
        sty VDELP1              ; 32
        lda scorecolor          ; 35
        sta COLUP0              ; 38
        sta RESP0               ; 41  pixel 60
        sta RESP1               ; 44  pixel 69
        sta COLUP1              ; 47
        lda #$83                ; 49  three close copies, and no movement
        sta NUSIZ0              ; 52
        sta NUSIZ1              ; 55
        sta HMP0                ; 58
        lda #$90                ; 60  one pixel left
        sta HMP1                ; 63
        tsx                     ; 65  the stack pointer is about to carry a digit
        lda (wg_digit0),y       ; 70
        sta HMOVE               ; 73  so early that it leaves no black bar, and $80 means "stay"
        sta GRP0                ; 76
        stx stack1              ; 3
      IF wg_score_fades
        lda scorecolor          ; 6   from here to the middle of the line, all is 6 cycles later
        sta stack2              ; 9
      ENDIF

wg_score_line
        lda (wg_digit1),y       ; 8
        sta GRP1                ; 11
        lda (wg_digit2),y       ; 16
        sta GRP0                ; 19
        lax (wg_digit5),y       ; 24
        txs                     ; 26
        lax (wg_digit4),y       ; 31
      IFCONST pfscore
        lda pfscore2            ; 34
        sta PF1                 ; 37
      ELSE
        IF !wg_score_fades
        SLEEP 6                 ; 37
        ENDIF
      ENDIF
        lda (wg_digit3),y       ; 42
        sta GRP1                ; 45  each write lets out the digit written before it
        stx GRP0                ; 48
        tsx                     ; 50
        stx GRP1                ; 53
        stx GRP0                ; 56
        dey                     ; 58
        bmi wg_score_drawn      ; 60
        lda (wg_digit0),y       ; 65
        sta GRP0                ; 68
      IFCONST pfscore
        nop                     ; 70
        lda pfscore1            ; 73
        sta PF1                 ; 76
      ELSE
        IF wg_score_fades
        dec stack2              ; 73
        lda stack2              ; 76
        sta COLUP0              ; 3
        sta COLUP1              ; 6
        ELSE
        SLEEP 8                 ; 76
        ENDIF
      ENDIF
        jmp wg_score_line       ; 3

wg_score_drawn                  ; 61
        ldx stack1              ; 64
        txs                     ; 66
        ldx #0                  ; 68
        stx GRP0                ; 71
        stx GRP1                ; 74
        stx PF1
        stx NUSIZ0
        stx NUSIZ1
        stx VDELP0
        stx VDELP1
    ENDIF

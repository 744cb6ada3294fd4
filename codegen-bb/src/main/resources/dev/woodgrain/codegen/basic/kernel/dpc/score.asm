; The score: six digits, drawn by three copies of each player in turn, and the bars beside them. It takes its twelve
; lines even under noscore.
        ldx #0                  ; 6   the figures are for a frame without a minikernel
        stx REFP0               ; 9
        stx REFP1               ; 12
        lda scorecolor          ; 15
        sta COLUP0              ; 18
        sta COLUP1              ; 21
        stx GRP0                ; 24
        stx.w GRP1              ; 28
    IFNCONST minikernel
        SLEEP 6                 ; 34
    ENDIF
        stx ENAM0               ; 37
        stx ENAM1               ; 40
    IFCONST pfscore
        lda pfscorecolor        ; 43
        nop                     ; 45
        sta COLUPF              ; 48
    ENDIF
        sta WSYNC
        SLEEP 6                 ; 6
        stx GRP0                ; 9
        lda #$83                ; 11  three close copies, delayed, and no movement
        sta NUSIZ0              ; 14
        sta NUSIZ1              ; 17
        sta VDELP0              ; 20
        sta VDELP1              ; 23
        sta HMBL                ; 26
        lda #$C0                ; 28  four pixels left
        sta HMP0                ; 31
        lda #$D0                ; 33  five
        sta HMP1                ; 36
        nop                     ; 38
        sta RESP0               ; 41  pixel 60
        sta RESP1               ; 44  pixel 69
        wg_point 0, scoredata   ; 56
        wg_point 1, scoredata + 8 ; 68
        nop                     ; 70
        sta HMOVE               ; 73
        stx ENABL               ; 76
        stx GRP1                ; 3
        stx GRP0
        lda #8
        sta temp1
    IFNCONST noscore
        stx FASTFETCH
    ENDIF

wg_score_line
        sta WSYNC
    IFNCONST noscore
        wg_put DF0DATA, COLUP0  ; 5
        sta COLUP1              ; 8
        wg_put DF1DATA, GRP0    ; 13
        wg_put DF1DATA, GRP1    ; 18
      IFCONST pfscore
        lda pfscore1            ; 21
        sta PF1                 ; 24
      ELSE
        SLEEP 6                 ; 24
      ENDIF
        wg_put DF1DATA, GRP0    ; 29
        nop                     ; 31
        ldx DF1DATA             ; 35
        ldy DF1DATA             ; 39
        lda #<DF1DATA           ; 41
        stx GRP1                ; 44  each write lets out the digit written before it
        sty GRP0                ; 47
        sta GRP1                ; 50
        sta GRP0                ; 53
      IFCONST pfscore
        lda pfscore2            ; 56
        sta PF1                 ; 59
      ENDIF
    ENDIF
        dec temp1
        bne wg_score_line

        ldx #0
        sta WSYNC
        stx GRP0
        stx GRP1
        stx PF1
        stx NUSIZ0
        stx NUSIZ1
        stx VDELP0
        stx VDELP1
        dex
        stx FASTFETCH
    IFCONST wg_watched_latch
        wg_run wg_job_first_hit
        lda DF0DATA
        sta temp4
    ENDIF

; Blanks the beam and returns to the program.
        wg_load_blanking
        ldx #128 + 39
        sta WSYNC
        sta VBLANK
        stx TIM64T
        RETURN

; Sets the counters of the objects, waits for the top of the picture, and goes to its first line.
        lda playfieldpos
        sta wg_pairs_left
        wg_swap_playfieldpos
    IFNCONST player1colors
        lda missile1y
        sta wg_missile1_row
    ENDIF
    IFCONST readpaddle
        lda #0
        sta paddle
    ENDIF
    IFNCONST no_blank_lines
      IFNCONST playercolors
        lda missile0y
        sta wg_missile0_row
        ldx missile0height
        dex
        dex
        stx wg_missile0_bias
      ENDIF
    ENDIF

        ldx #255
        ldy #0
    IFCONST playercolors
        lda (player0color),y
        sta player0colorstore
    ENDIF
    IFCONST shakescreen
        wg_keep_in_page 16, 8   ; the branch below
    ENDIF
wg_wait_for_picture
        lda INTIM
        bmi wg_wait_for_picture
        stx VDELP0
        sta WSYNC
        stx TIM64T              ; 4   times the picture, whose length depends on its rows
    IFCONST shakescreen
        bit shakescreen         ; 7
        bmi wg_shaken           ; 10
        sta WSYNC
        SLEEP 10                ; 10, a line later
wg_shaken
    ELSE
        SLEEP 6                 ; 10
    ENDIF
        sty GRP0                ; 13
        sty GRP1                ; 16
        sty PF1                 ; 19
        sty PF2                 ; 22
        sty CXCLR               ; 25
        ldx player0y            ; 28
        dex                     ; 30  player 0 is worked out a pair ahead
        stx wg_player0_row      ; 33
        lda player1y            ; 36
        sta wg_player1_row      ; 39
        lda bally               ; 42
        sta wg_ball_row         ; 45
        ldx ballheight          ; 48
        dex                     ; 50
        dex                     ; 52
        stx wg_ball_bias        ; 55
        ldx #wg_first_row       ; 57
        jmp wg_first_line       ; 60

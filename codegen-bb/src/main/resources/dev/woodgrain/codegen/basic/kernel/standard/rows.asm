; The rows of the playfield, two lines at a time, with the objects over them. There is no time for WSYNC: every
; path round the loop takes 152 cycles, and the numbers are the cycles of the line at which instructions end.
; This lies at the start of a page, so that no branch crosses one.

wg_player0_absent
        wg_absent wg_player0_drawn, wg_player0_colours * player0color, player0colorstore
wg_player1_absent
        wg_absent wg_player1_drawn, wg_player1_colours * player1color, COLUP1

; The second line of a pair, in the middle of a row.
wg_second_line
    IFCONST no_blank_lines      ; 1
      IFCONST PFcolors
        txa                     ; 3
        tay                     ; 5
        lda (pfcolortable),y    ; 10
        sta wg_row_colour       ; 13
        SLEEP 3                 ; 16
      ELSE
        wg_read_paddle          ; 16
      ENDIF
wg_row_line
        lda.w ballheight        ; 20
    ELSE                        ; 15
        nop                     ; 17
        lda ballheight          ; 20
    ENDIF
        wg_playfield 0          ; 48
        dcp wg_ball_row         ; 53
        sbc wg_ball_bias        ; 56
        sta.w ENABL             ; 60

; The first line of a pair, which begins while the beam is still on the line before.
wg_first_line
        wg_player1 wg_player1_drawn, wg_player1_absent
    IFCONST playercolors
        lda.w player0colorstore ; 17
        sta COLUP0              ; 20
    ENDIF
    IF wg_player1_colours > wg_player0_colours
        SLEEP 7                 ; 20
    ENDIF
    IFNCONST player1colors
        lda missile1height      ; 8
        dcp wg_missile1_row     ; 13
        rol                     ; 15
        rol                     ; 17
        sta ENAM1               ; 20
    ENDIF
        wg_playfield 0          ; 48
        lda player0height       ; 51
        wg_player0 wg_player0_drawn, wg_player0_absent, wg_player0_colours
    IFNCONST no_blank_lines
        wg_missile0             ; 7
    ENDIF
        dec wg_pairs_left
        bne wg_second_line

    IFCONST no_blank_lines
; The last line of a row shows the next row already.
        txa                     ; 2
        sbx #-pfwidth           ; 4
        bmi wg_hidden_second_line ; 6
        lda #wg_row_height      ; 8
        sta wg_pairs_left       ; 11
        nop                     ; 13
        jmp wg_row_line         ; 16
    ELSE
; The last line of a row is empty, which leaves the time to turn to the next.
        ldy #wg_gap_pattern     ; 16
        sty PF1                 ; 19
        sty PF2                 ; 22
        txa                     ; 24
        sbx #-pfwidth           ; 26
        bmi wg_reach_hidden_row ; 28
      IFCONST PFcolorandheight
        lda wg_row_colours - wg_first_row - pfwidth,x ; 32
        sta wg_row_colour       ; 35
        lda wg_row_heights - wg_first_row - pfwidth,x ; 39
        sta.w wg_pairs_left     ; 43
      ELSE
        IFCONST PFheights
        tay                     ; 30
        lda (pfheighttable),y   ; 35
        SLEEP 5                 ; 40
        ELSE
          IFCONST PFcolors
        tay                     ; 30
        lda (pfcolortable),y    ; 35
        sta wg_row_colour       ; 38
          ELSE
        SLEEP 10                ; 38
          ENDIF
        lda #wg_row_height      ; 40
        ENDIF
        sta wg_pairs_left       ; 43
      ENDIF
        wg_ball                 ; 54
        sta ENABL               ; 57
        jmp wg_first_line       ; 60
    ENDIF

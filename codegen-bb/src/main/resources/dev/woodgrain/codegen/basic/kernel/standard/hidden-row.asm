; The last row of the playfield, which shows only as far as the rows above have scrolled up, and has no empty line.
; X counts its pairs of lines. The picture always ends here, after one more line of the players; where nothing can
; scroll, that is all there is to it.

wg_hidden_player1_absent
        wg_absent wg_hidden_player1_drawn, wg_player1_colours * player1color, COLUP1
    IF wg_scrolls
wg_hidden_player0_absent
        wg_absent wg_hidden_player0_drawn, 0, 0
    ENDIF

    IFNCONST no_blank_lines
wg_reach_hidden_row             ; 29
      IFCONST PFcolors
        tay                     ; 31
        lda (pfcolortable),y    ; 36
        sta.w COLUPF            ; 40  even when the other rows colour the background
      ELSE
        SLEEP 11                ; 40
      ENDIF
    ENDIF

    IF wg_scrolls && wg_player1_colours
      IFNCONST no_blank_lines
        wg_ball                 ; 51
      ENDIF
wg_hidden_first_line
        sta.w ENABL             ; 55
        wg_player1 wg_hidden_player1_drawn, wg_hidden_player1_absent
        SLEEP 4                 ; 12
        lda player0height       ; 15
        cpx playfieldpos        ; 18
        bcs wg_picture_end      ; 20
        wg_playfield 1          ; 48
      IFCONST playercolors
        ldy.w player0colorstore ; 52
        sty COLUP0              ; 55  batari Basic keeps one colour in this row, set in the middle of the line
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent, 0
        SLEEP 10                ; 7
      ELSE
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent, 0
        IFCONST no_blank_lines
        nop                     ; 68
        wg_read_paddle          ; 7
        ELSE
        SLEEP 3                 ; 69
        wg_missile0             ; 7
        ENDIF
      ENDIF
wg_hidden_second_line
        inx                     ; 9
        wg_ball                 ; 20
        wg_playfield 1          ; 48
        jmp wg_hidden_first_line ; 51

    ELSE
      IFCONST no_blank_lines
wg_hidden_second_line           ; 7
        SLEEP 13                ; 20
wg_hidden_row_line
        wg_playfield 1          ; 48
      ELSE
        IF wg_scrolls
        SLEEP 5                 ; 45
        jmp wg_hidden_first_line ; 48
wg_hidden_row_line
        wg_playfield 1          ; 48
        ELSE
        SLEEP 8                 ; 48
        ENDIF
      ENDIF
wg_hidden_first_line
        wg_ball                 ; 59
        sta ENABL               ; 62
        wg_player1 wg_hidden_player1_drawn, wg_hidden_player1_absent
      IF wg_scrolls
        cpx playfieldpos        ; 10
        bcs wg_picture_end      ; 12
        lda missile1height      ; 15
        dcp wg_missile1_row     ; 20
        wg_playfield 1          ; 48
        rol                     ; 50
        rol                     ; 52
        sta ENAM1               ; 55  in the middle of the line, as batari Basic does in this row
        IFCONST no_blank_lines
        lda player0height       ; 58
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent, 0
        wg_read_paddle          ; 15
        ELSE
        lda.w player0height     ; 59
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent, 0
        wg_missile0             ; 15
        ENDIF
        inx                     ; 17
        jmp wg_hidden_row_line  ; 20
      ENDIF
    ENDIF

; The last row of the playfield, which shows only as far as the rows above have scrolled up, and has no empty line.
; X counts its pairs of lines. The picture always ends here, after one more line of the players.

wg_hidden_player0_absent
        wg_absent wg_hidden_player0_drawn, playercolors
wg_hidden_player1_absent
        wg_absent wg_hidden_player1_drawn, player1colors

; Rows of their own heights do not scroll.
        MAC wg_end_when_done
          IFCONST PFheights
        jmp wg_picture_end
          ELSE
        cpx playfieldpos        ; 3
        bcs wg_picture_end      ; 2
          ENDIF
        ENDM

    IFNCONST no_blank_lines
wg_reach_hidden_row             ; 29
      IFCONST PFcolors
        tay                     ; 31
        lda (pfcolortable),y    ; 36
        sta.w wg_row_colour     ; 40
      ELSE
        SLEEP 11                ; 40
      ENDIF
    ENDIF

    IFCONST player1colors
      IFNCONST no_blank_lines
        wg_ball                 ; 51
      ENDIF
wg_hidden_first_line
        sta.w ENABL             ; 55
        wg_player1 wg_hidden_player1_drawn, wg_hidden_player1_absent
        SLEEP 4                 ; 12
        lda player0height       ; 15
        wg_end_when_done        ; 20
        wg_playfield 1          ; 48
      IFCONST playercolors
        ldy.w player0colorstore ; 52
        sty COLUP0              ; 55  in the middle of the line, as batari Basic does in this row
      ENDIF
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent
      IFCONST playercolors
        nop                     ; 7
      ELSE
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
      IFNCONST no_blank_lines
        SLEEP 5                 ; 45
        jmp wg_hidden_first_line ; 48
      ELSE
wg_hidden_second_line           ; 7
        SLEEP 13                ; 20
      ENDIF
wg_hidden_row_line
        wg_playfield 1          ; 48
wg_hidden_first_line
        wg_ball                 ; 59
        sta ENABL               ; 62
        wg_player1 wg_hidden_player1_drawn, wg_hidden_player1_absent
        wg_end_when_done        ; 12
        lda missile1height      ; 15
        dcp wg_missile1_row     ; 20
        wg_playfield 1          ; 48
        rol                     ; 50
        rol                     ; 52
        sta ENAM1               ; 55  in the middle of the line, as batari Basic does in this row
      IFCONST no_blank_lines
        lda player0height       ; 58
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent
        wg_read_paddle          ; 15
      ELSE
        lda.w player0height     ; 59
        wg_player0 wg_hidden_player0_drawn, wg_hidden_player0_absent
        wg_missile0             ; 15
      ENDIF
        inx                     ; 17
        jmp wg_hidden_row_line  ; 20
    ENDIF

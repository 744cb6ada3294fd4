; The pieces that a pair of picture lines is made of. Each takes the same time on every path.
;
; Every object has a counter that starts at its y and falls once a pair. The object shows while the counter lies
; between its height and 0, and for a player the counter is also the index of the row to draw.

wg_player0_row  = temp1
wg_player1_row  = temp2
wg_missile0_row = temp3
wg_missile1_row = temp4
wg_ball_row     = temp5
wg_pairs_left   = temp6         ; in this row of the playfield

; Height less two. The height less this, and less the borrow, is 2 or 1: an enable bit in 3 cycles instead of 4.
wg_missile0_bias = stack1
wg_ball_bias    = stack2

; X is a playfield row's place in memory, counted so that it turns negative on reaching the hidden last row.
wg_first_row    = 132 - wg_rows * pfwidth

; In the hidden row X counts pairs of lines instead, from wherever the first pass leaves it.
wg_first_hidden_pair SET 128
    IFCONST player1colors
      IFCONST no_blank_lines
wg_first_hidden_pair SET 129
      ENDIF
    ENDIF

wg_player0_colours SET 0
wg_player1_colours SET 0
    IFCONST playercolors
wg_player0_colours SET 1
    ENDIF
    IFCONST player1colors
wg_player1_colours SET 1
    ENDIF

    IFNCONST PFmaskvalue
wg_gap_pattern  = 0
    ELSE
wg_gap_pattern  = PFmaskvalue
    ENDIF

    IFCONST backgroundchange
wg_row_colour   = COLUBK
    ELSE
wg_row_colour   = COLUPF
    ENDIF

; wg_player0 here, absent, colours: with the height in A, 18 cycles, or 26 with colours.
; The TIA holds the shape back until GRP1 is written.
        MAC wg_player0
        dcp wg_player0_row      ; 5
        bcc {2}                 ; 2
        ldy wg_player0_row      ; 3
          IF {3}
        lda (player0color),y    ; 5
        sta player0colorstore   ; 3
          ENDIF
        lda (player0pointer),y  ; 5
{1}     sta GRP0                ; 3
        ENDM

; wg_player1 here, absent: 21 cycles, or 29 with colours. It ends in the blank at the start of a line.
        MAC wg_player1
        lda player1height       ; 3
        dcp wg_player1_row      ; 5
        bcc {2}                 ; 2
        ldy wg_player1_row      ; 3
          IFCONST player1colors
        lda (player1color),y    ; 5
        sta COLUP1              ; 3
          ENDIF
        lda (player1pointer),y  ; 5
{1}     sta GRP1                ; 3
        ENDM

; wg_absent back, colours, register: the other path of a player, on lines where it does not show. With colours, it
; has that of its bottom row there.
        MAC wg_absent
          IF {2}
        ldy #0                  ; 2
        lda ({2}),y             ; 5
        sta {3}                 ; 3
          ELSE
        nop                     ; 2
          ENDIF
        lda #0                  ; 2
        jmp {1}                 ; 3
        ENDM

; 14 cycles, or 6 when player 0's colours have taken its place.
        MAC wg_missile0
          IFCONST playercolors
        SLEEP 6
          ELSE
        lda missile0height      ; 3
        dcp wg_missile0_row     ; 5
        sbc wg_missile0_bias    ; 3
        sta ENAM0               ; 3
          ENDIF
        ENDM

; 15 cycles, which no_blank_lines has over in place of missile 0. A paddle's capacitor charges the sooner the
; further it is turned, so the more pairs of lines find it full.
        MAC wg_read_paddle
          IFCONST readpaddle
        ldy currentpaddle       ; 3
        lda INPT0,y             ; 7
        bmi .full               ; 9
        SLEEP 3                 ; 12
        bpl .read               ; 15
.full   inc paddle              ; 15
.read
          ELSE
        SLEEP 15
          ENDIF
        ENDM

; 11 cycles: the value for ENABL, which the TIA also holds back until GRP1 is written.
        MAC wg_ball
        lda ballheight          ; 3
        dcp wg_ball_row         ; 5
        sbc wg_ball_bias        ; 3
        ENDM

; wg_cells byte, register, row: 7 cycles. The row is the one at X, or with "1" the hidden one. Keeps A.
        MAC wg_cells
          IF {3}
        ldy.w playfield + 128 - wg_first_row + {1}
          ELSE
        ldy playfield - wg_first_row + {1},x
          ENDIF
        sty {2}
        ENDM

; wg_playfield row: from cycle 20 to 48. The right half is a mirror, so PF2 must change exactly as the beam
; crosses the middle; the other writes fit before it.
        MAC wg_playfield
          IFCONST pfcenter
        SLEEP 7
        wg_cells 0, PF2, {1}
        SLEEP 7
        wg_cells 1, PF2, {1}
          ELSE
        wg_cells 0, PF1, {1}    ; 27
        wg_cells 1, PF2, {1}    ; 34
            IF pfwidth = 4
        wg_cells 3, PF1, {1}    ; 41
        wg_cells 2, PF2, {1}    ; 48
            ELSE
        SLEEP 14
            ENDIF
          ENDIF
        ENDM

; 10 cycles: the hidden row shows for as many pairs as the top row is short. While the picture is drawn,
; playfieldpos holds the value of X at which that ends; doing this again puts it back.
        MAC wg_swap_playfieldpos
        lda #wg_first_hidden_pair + wg_row_height
        sec
        sbc playfieldpos
        sta playfieldpos
        ENDM

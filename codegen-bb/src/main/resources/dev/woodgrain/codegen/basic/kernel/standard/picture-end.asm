; The last line of the players, and then the minikernel. The ball stays on until the score begins.

    IFCONST vblank_time         ; batari Basic's name for the time below the picture
wg_frame_ticks  = vblank_time + 98 - wg_pal
    ELSE
wg_frame_ticks  = 141 + 14 * wg_pal
    ENDIF

; The timer has run since the first row. Adding to it makes it fall below 128 in the last line before sync, however
; long the picture was. A short picture leaves more time than the timer holds, and must wait for that at its very end.
wg_may_be_short SET [128 - wg_first_row] / pfwidth * wg_row_height < wg_frame_ticks / 2
    IFCONST PFheights
wg_may_be_short SET 1
    ENDIF
    IFCONST PFcolorandheight
wg_may_be_short SET 1
    ENDIF

; 10 cycles, with the carry clear.
        MAC wg_time_overscan
        lda INTIM
        adc #wg_frame_ticks
        sta TIM64T
        ENDM

wg_picture_end                  ; 7 to 21
        ldx #0
        stx PF1
        stx PF2
        wg_swap_playfieldpos
        stx PF0                 ; once the left edge has been drawn
        sta WSYNC
        stx GRP0                ; 3
        stx GRP1                ; 6
        stx ENAM0               ; 9
        stx ENAM1               ; 12
        stx ENABL               ; 15  held back until GRP1 is next written
        stx HMCLR               ; 18
    IF wg_may_be_short
        SLEEP 12                ; 30
    ELSE
        clc                     ; 20
        wg_time_overscan        ; 30
    ENDIF
; Minikernels count on being entered at cycle 72, or 6 sooner for each player that has colours, and 23 sooner still
; while the picture is shaken.
wg_to_minikernel SET 36 - 6 * [wg_player0_colours + wg_player1_colours]
    IFCONST shakescreen
wg_when_shaken  = [wg_to_minikernel > 30] * 7
        bit shakescreen         ; 33
        bpl wg_shaken_end       ; 35
        SLEEP wg_to_minikernel - 5 - wg_when_shaken
wg_shaken_end
      IF wg_when_shaken
        SLEEP wg_when_shaken
      ENDIF
    ELSE
      REPEAT 3
        pha                     ; 51
        pla
      REPEND
        SLEEP wg_to_minikernel - 21
    ENDIF
    IFCONST minikernel
        jsr minikernel
    ENDIF

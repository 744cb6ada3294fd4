; The last line of the players, and then the minikernel. The ball stays on until the score begins.

    IF wg_pal
wg_frame_ticks  = 155
    ELSE
wg_frame_ticks  = 141
    ENDIF

; The timer has run since the first row. Adding to it makes it fall below 128 in the last line before sync, however
; long the picture was. A short picture leaves more time than the timer holds, and must wait for that at its very end.
wg_may_be_short SET [wg_rows - 1] * wg_row_height < wg_frame_ticks / 2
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

wg_picture_end                  ; 10 to 21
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
    IF wg_may_be_short
        SLEEP 12                ; 24
    ELSE
        clc                     ; 14
        wg_time_overscan        ; 24
    ENDIF
; Minikernels count on being entered at cycle 72, or at 66 when player 1 has colours.
    REPEAT 4
        pha                     ; 52
        pla
    REPEND
    IFCONST player1colors
        SLEEP 8                 ; 60
    ELSE
        SLEEP 14                ; 66
    ENDIF
    IFCONST minikernel
        jsr minikernel
    ENDIF

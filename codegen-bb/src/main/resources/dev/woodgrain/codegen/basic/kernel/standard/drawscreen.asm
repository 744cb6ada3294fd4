; The part of a frame above the picture: sync, placing the objects, and the program's vblank routine.
;
; Both waits use the timer with 128 added, and end when bit 7 falls. So a program that is a little late finds the
; wait over, and only makes this frame longer.

    IFCONST overscan_time       ; batari Basic's name for the time above the picture
wg_blank_ticks  = overscan_time + 2
    ELSE
wg_blank_ticks  = 39 + 45 * wg_pal
    ENDIF

drawscreen
    IFCONST debugscore
        lda INTIM
        sta temp1
    ENDIF
    IFCONST debugcycles
        lda INTIM
        bmi wg_in_time
        sta COLUBK
wg_in_time
    ENDIF
wg_wait_for_sync
        lda INTIM
        bmi wg_wait_for_sync
        ldx #2

; Each of the three lines of sync finds two digits of the score in the font.
wg_find_digits
        sta WSYNC
        lda #2
        sta VSYNC
    IF wg_has_font
        lda score,x
        asr #$F0
        adc #<scoretable
        sta scorepointers,x
        lda score,x
        asl
        asl
        asl
        and #$78
        clc
        adc #<scoretable
        sta scorepointers + 3,x
    ENDIF
        dex
        bpl wg_find_digits
        stx VDELBL
        lda #128 + wg_blank_ticks
        sta TIM64T

; The beam moves 15 pixels for each turn of the loop; the motion register makes up the rest.
        ldx #4
        ldy #0
        sty VDELP1
wg_place_object
        lda player0x,x
    IFCONST legacy
      IF legacy < 100
        sec
        sbc #14
      ENDIF
    ENDIF
        eor #$FF
        clc
        wg_keep_in_page 7, 5    ; the loop below
        sta WSYNC
        nop                     ; 2
        sty VSYNC               ; 5   these two matter for the first object only
        sty VBLANK              ; 8   paddles are timed from here
wg_follow_beam
        adc #15
        bcc wg_follow_beam      ; 12
        sbc #7                  ; 14
        asl                     ; 16
        asl                     ; 18
        sta.w RESP0,x           ; 23
        asl
        asl
        sta HMP0,x
        dex
        bpl wg_place_object
        sta WSYNC
        sta HMOVE

    IFCONST debugscore
        jsr wg_show_cycles
    ENDIF
    IFCONST vblank_bB_code
      IF wg_moves_objects       ; a star field depends on the line in which batari Basic calls the routine
        lda #128 + wg_blank_ticks - 12
wg_wait_for_vblank
        cmp INTIM
        bcc wg_wait_for_vblank
        SLEEP 66 - 32 * wg_has_font
      ENDIF
        jsr vblank_bB_code
    ENDIF

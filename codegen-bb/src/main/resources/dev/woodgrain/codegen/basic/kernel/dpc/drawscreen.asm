; The part of a frame above the picture: sync, the ARM's work, placing the objects, and the program's vblank routine.
;
; Both waits use the timer with 128 added, and end when bit 7 falls. So a program that is a little late finds the
; wait over, and only makes this frame longer.

wg_copied       = CcodeData - SpriteGfxIndex ; added to a variable's address, it gives that of the ARM's copy

; wg_window fetcher, y, height, lead opens a fetcher's flag for an object's lines. The lead is the low byte of the
; fetcher's pointer when the flag is read for the first line of the picture. 21 cycles.
        MAC wg_window
        lda {2}
        clc
        adc #{4} - 1
        sta DF{1}TOP
        sec
        adc {3}
        sta DF{1}BOT
        ENDM

; wg_rewind fetcher, address takes a fetcher's fractional pointer back to the first row. 12 or 19 cycles.
        MAC wg_rewind
        lda #<{2}
        sta DF{1}FRACLOW
        lda #>{2} & $0F
        sta DF{1}FRACHI
          IF DF{1}FRACINC < $100
        lda DF{1}FRACINC        ; without the Harmony's driver, only this write clears the fraction
        sta wg_increments + {1}
          ENDIF
        ENDM

drawscreen
        lda INTIM
        bmi drawscreen
        lda #2
        sta WSYNC
        sta VSYNC
        wg_point 0, wg_copied + player0pointerhi + 1
        sta WSYNC
        sta WSYNC
        lda #0
        ldx #128 + 41
        sta WSYNC
        sta VSYNC
        stx TIM64T

        lda player0x
        sta player0xcoll
        ldx #player0pointerhi - player0xcoll
wg_copy_variable
        lda player0xcoll,x
        sta DF0PUSH
        dex
        bpl wg_copy_variable
        wg_run wg_job_frame
        lda DF0DATA             ; the topmost sprite's x, which is placed here with the other objects
        sta player0x + 1
        lda DF0DATA
        sta NUSIZ1
        sta REFP1
        ldx #0
        wg_point 0, wg_copied + player1x
wg_fetch_wrapped_x
        lda DF0DATA
        sta player1x,x
        inx
        cpx #wg_sprites
        bne wg_fetch_wrapped_x

; The beam moves 15 pixels for each turn of the loop; the motion register makes up the rest.
        ldx #4
wg_place_object
        clc
        wg_keep_in_page 7, 5    ; the loop below
        sta WSYNC
        lda player0x,x          ; 4
        tay                     ; 6
        eor #$FF                ; 8
wg_follow_beam
        adc #15
        bcc wg_follow_beam      ; 12
        sbc #8                  ; 14
        asl                     ; 16
        asl                     ; 18
        sta.w RESP0,x           ; 23
        asl
        asl
        cpy #wg_first_stray_x
        bcc wg_set_motion
        lda wg_stray_motions - wg_first_stray_x,y
wg_set_motion
        sta HMP0,x
        dex
        bpl wg_place_object
        sta WSYNC
        sta HMOVE
        SLEEP 18                ; the motion registers must rest for 24 cycles

; This comes before the vblank routine, which may set an object moving again for a field of stars.
        ldy #$80
        ldx #4
wg_hold_still
        sty HMP0,x
        dex
        bpl wg_hold_still

    IFCONST vblank_bB_code
        jsr vblank_bB_code
    ENDIF

        wg_point 0, P0COLOR
        wg_point 1, P1COLOR
        wg_point 2, P1GFX
        wg_point 3, P0GFX
    IFCONST wg_watched_latch
        wg_point 4, P0GFX       ; the log overwrites lines that have been drawn
    ENDIF
        wg_point 5, wg_moves
        wg_point 6, wg_move_pages
        wg_window 0, missile0y, missile0height, <P0COLOR + 1
        wg_window 2, missile1y, missile1height, <P1GFX
        wg_window 3, bally, ballheight, <P0GFX + 1
        wg_rewind 0, PF1L
        wg_rewind 1, PF2L
        wg_rewind 2, PF1R
        wg_rewind 3, PF2R
        wg_rewind 4, PFCOLS
        wg_rewind 6, BKCOLS

        ldy #$80
        ldx #$FF
        stx VDELP0
        stx VDELBL
        inx
        stx VDELP1
        stx COLUBK
        stx ENABL
        stx ENAM0
        stx ENAM1
        stx GRP0
        stx GRP1
        stx PF1
        stx PF2
wg_wait_for_picture
        lda INTIM
        bmi wg_wait_for_picture
        sta WSYNC
        stx FASTFETCH           ; 4
        sta CXCLR               ; 7
        wg_put DF3DATA, GRP0    ; 12
        SLEEP 20                ; 32
        stx VBLANK              ; 35
        SLEEP 27                ; 62
        ldx DF1DATA             ; 66
        wg_odd_line_end

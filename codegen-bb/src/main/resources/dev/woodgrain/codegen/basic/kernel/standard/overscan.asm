; Blanks the beam and returns to the program.
    IFCONST noscore
        ldx #0
        sta WSYNC
    ENDIF
        wg_load_blanking
    IFCONST noscore
        sta VBLANK
        stx REFP0
        stx REFP1
    ELSE
        sta WSYNC
        sta VBLANK
    ENDIF
    IF wg_may_be_short
wg_wait_for_timer
        lda INTIM
        cmp #256 - wg_frame_ticks
        bcs wg_wait_for_timer
        wg_time_overscan
    ENDIF
        RETURN

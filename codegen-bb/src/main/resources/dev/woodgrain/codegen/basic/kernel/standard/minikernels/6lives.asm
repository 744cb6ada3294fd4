; Up to six copies of the "lives:" picture in a row above the score, in lifecolor. The top three bits of lives are
; the count. The constants lives_compact and lives_centered set them closer together and in the middle.

    IFCONST lives_compact
wg_life_pitch   = 8
      IFCONST lives_centered
wg_first_life   = 55
      ELSE
wg_first_life   = 1
      ENDIF
    ELSE
wg_life_pitch   = 16
      IFCONST lives_centered
wg_first_life   = 39
      ELSE
wg_first_life   = 3
      ENDIF
    ENDIF

{copies}
; The cycles at which the two players are reset: at, or a little to the right of, where they belong.
    IFCONST lives_centered
wg_reset_life0  = [wg_first_life + 65] / 3
    ELSE
wg_reset_life0  = 23
    ENDIF
wg_reset_life1  = wg_reset_life0 + wg_life_pitch / 8 * 3

minikernel
        sta WSYNC
        wg_count_lives          ; 15
    IFCONST lives_centered
        wg_set_life_copies      ; 29
        SLEEP wg_reset_life0 - 32
    ELSE
        SLEEP 5
    ENDIF
        sta RESP0
    IFNCONST lives_compact
        SLEEP 3
    ENDIF
        sta RESP1
    IFNCONST lives_centered
        wg_set_life_copies
    ENDIF
        wg_dress_lives wg_reset_life0 * 3 - 63 - wg_first_life, wg_reset_life1 * 3 - 63 - wg_first_life - wg_life_pitch
    IF wg_reset_life1 = 26 || wg_reset_life1 = 40
        SLEEP 3
    ENDIF
        ldy #7                  ; 70
        sta HMOVE               ; 73  so early that it leaves no black bar
wg_lives_line
        lda (lifepointer),y
        cpx #1
        bcc wg_no_life
        sta GRP0                ; held back until GRP1 is written
        bne wg_several_lives
wg_no_life
        lda #0
wg_several_lives
        sta GRP1
        dey
        sta WSYNC
        bpl wg_lives_line
        iny
        sty GRP0
        sty GRP1
        rts

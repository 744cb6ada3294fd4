; Up to six copies of the "lives:" picture in lifecolor, and beside them a bar of statusbarlength / 8 playfield
; pixels, 28 at most. The bar has the playfield's colour, or statusbarcolor if the program defines that.

wg_life_pitch   = 8

{copies}
; The bar's last, partly filled byte, for a register that shows its low bit first and for one that shows it last.
wg_bar_ends
        .byte $00, $01, $03, $07, $0F, $1F, $3F, $7F
        .byte $00, $80, $C0, $E0, $F0, $F8, $FC, $FE

; The bar's four bytes, from left to right, are temp1 to temp4. Player 1 shows the bits of this mask: all or none.
wg_second_life  = temp6

minikernel
        sta WSYNC
        wg_count_lives          ; 15
        ldy #$FF                ; 17
        sty temp1               ; 20
        sta RESP0               ; 23  pixel 6
        sta RESP1               ; 26  pixel 15
        wg_set_life_copies      ; 40
        wg_dress_lives 6, 7     ; 65
        sty temp2               ; 68
        nop                     ; 70
        sta HMOVE               ; 73  so early that it leaves no black bar
        sty temp3               ; 76
    IFCONST statusbarcolor
        lda statusbarcolor      ; 3
        sta COLUPF              ; 6
    ENDIF
        lax statusbarlength     ; 9
        asr #$78                ; 11
        lsr                     ; 13
        lsr                     ; 15
        tay                     ; 17
        txa                     ; 19
        rol                     ; 21
        rol                     ; 23
        rol                     ; 25
        and #3                  ; 27
        tax                     ; 29  the byte in which the bar ends
        lda #0                  ; 31
        sta temp4               ; 34
        sta temp2,x             ; 38
        sta temp3,x             ; 42
        lda wg_bar_ends,y       ; 47 at most
        sta temp1,x             ; 51
        lda #63                 ; 53
        cmp lives               ; 56
        sbc #63                 ; 58  $FF from two lives up, else 0
        sta wg_second_life      ; 61
        lda #31                 ; 63
        cmp lives               ; 66
        sbc #31                 ; 68
        tax                     ; 70  the same from one life up
        ldy #7                  ; 72

wg_status_line
        sta WSYNC
        lda (lifepointer),y     ; 5
        sax GRP0                ; 8
        and wg_second_life      ; 11
        sta GRP1                ; 14
        lda #0                  ; 16
        sta PF0                 ; 19
        sta PF1                 ; 22
        lda.w temp1             ; 26
        sta PF2                 ; 29
        lda temp4               ; 32
        sta PF0                 ; 35
        lda temp3               ; 38
        sta PF1                 ; 41
        lda.w temp2             ; 45
        sta PF2                 ; 48  as the beam crosses the middle
        dey
        bpl wg_status_line
        iny
        sta WSYNC
        sty PF0
        sty PF1
        sty PF2
        sty GRP0
        sty GRP1
        rts

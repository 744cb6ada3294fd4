; The picture: 177 lines, drawn in pairs. The ARM has laid out the players line by line, so every write is a copy
; from a fetcher. The figures are the cycle at which each instruction ends.
;
;   fetcher    steps a byte at a time through    its flag shows    steps by fractions through
;      0       player 0's colours                missile 0         columns 0 to 7
;      1       player 1's colours                                  columns 8 to 15
;      2       player 1's shapes                 missile 1         columns 16 to 23
;      3       player 0's shape                  the ball          columns 24 to 31
;      4       the log of collisions                               the playfield's colours
;    5, 6      the lists of special lines                          (6) the background's colours
;
; Player 0 and the ball are written a line ahead, and come out when GRP1 is written. Every even line ends in an HMOVE,
; so early that it leaves no black bar, and moves an object 0 ($80) to 15 ($70) pixels left. Y holds $80 throughout.
;
; A byte of $A9 followed by one below $28 would be taken for a fast fetch, even in an address. Starting at a page
; keeps all addresses clear of that, and every branch within its page.

; wg_odd_line_start strobe: from cycle 64 of the even line to 28 of this one, or to 32 with the strobe.
        MAC wg_odd_line_start
        lda #<DF0FRACDATA
        sta.w PF1               ; 70
        sta HMOVE               ; 73
        wg_put DF0DATA, COLUP0  ; 2
          IF {1}
        sta.w RESP1             ; before the line shows, which is pixel 3
          ENDIF
        wg_put DF1DATA, COLUP1  ; 7
        wg_put DF2DATA, GRP1    ; 12
        wg_put DF2FLAG, ENAM1   ; 17
        lda #<DF1FRACDATA
        sta.w PF2               ; 23
        wg_put DF3DATA, GRP0    ; 28
        ENDM

; From cycle 66 of an odd line.
        MAC wg_odd_line_end
        wg_put DF0FRACDATA, PF1 ; 71
        jmp wg_even_line        ; 74
        ENDM

; wg_special_line pixel: an odd line that sets player 1's motion and size from the ARM's lists. Unless the pixel is 0 it
; also puts player 1 there, from where two HMOVEs take it up to 30 pixels further left. The strobe takes four cycles,
; and changes places with other steps of that length.
        MAC wg_special_line
        wg_odd_line_start {1} = 163
          IF {1} = 33
        sta.w RESP1             ; 32
          ENDIF
        wg_put DF3FLAG, ENABL
        wg_put DF5DATA, HMP1
          IF {1} = 63
        sta.w RESP1             ; 42
          ENDIF
          IF {1} = 0 || [{1} > 63 && {1} < 163]
        ldx DF1DATA             ; 42
          ENDIF
        lda #<DF2FRACDATA
        sta.w PF2               ; 48  the only cycle between the two halves
          IF {1} = 93
        sta.w RESP1             ; 52
          ENDIF
        wg_put DF3FRACDATA, PF1
        wg_put DF6DATA, NUSIZ1
          IF {1} = 123
        sta.w RESP1             ; 62
          ENDIF
          IF {1} = 0
        sta REFP1               ; 61
        SLEEP 5                 ; 66
          ELSE
        sta.w REFP1
          ENDIF
          IF {1} = 135
        sta.w RESP1             ; 66
          ENDIF
          IF {1} = 33 || {1} = 63 || {1} = 163
        ldx DF1DATA             ; 66
          ENDIF
        wg_odd_line_end
        ENDM

        ALIGN 256
wg_even_line                    ; 74  X holds player 1's colour
        wg_put DF6FRACDATA, COLUBK ; 3
        stx COLUP1              ; 6
        wg_put DF0DATA, COLUP0  ; 11
        wg_put DF2DATA, GRP1    ; 16
        wg_put DF0FLAG, ENAM0   ; 21
        wg_put DF4FRACDATA, COLUPF ; 26
        wg_put DF1FRACDATA, PF2 ; 31
        wg_put DF3DATA, GRP0    ; 36
        wg_put DF3FLAG, ENABL   ; 41
        nop                     ; 43
        wg_put DF2FRACDATA, PF2 ; 48
        wg_put DF3FRACDATA, PF1 ; 53
        txa                     ; 55  the TIA ignores bit 0 of a colour, so the ARM sets it before a special line
        lsr                     ; 57
        bcc wg_plain_line       ; 59
        jmp (DF5DATA)           ; 64  the high byte comes from the next register, which is DF6DATA

wg_plain_line                   ; 60
        SLEEP 4                 ; 64
        wg_odd_line_start 0     ; 28
        wg_put DF3FLAG, ENABL   ; 33
        sty HMP1                ; 36
        SLEEP 7                 ; 43
        wg_put DF2FRACDATA, PF2 ; 48
        wg_put DF3FRACDATA, PF1 ; 53
    IFCONST wg_watched_latch
        nop                     ; 55
        lda wg_watched_latch    ; 58
        sta DF4WRITE            ; 62
    ELSE
        SLEEP 9                 ; 62
    ENDIF
        ldx DF1DATA             ; 66
        wg_odd_line_end

wg_resize
        wg_special_line 0
wg_move_to_33
        wg_special_line 33
wg_move_to_63
        wg_special_line 63
wg_move_to_93
        wg_special_line 93
wg_move_to_123
        wg_special_line 123
wg_move_to_135
        wg_special_line 135
wg_move_to_163
        wg_special_line 163

; As in batari Basic, the objects stay as they are until the score's code clears them.
wg_picture_end                  ; 64
        ldx #0                  ; 66
        stx PF2                 ; 69
        SLEEP 4                 ; 73  no line follows that needs an HMOVE
        stx PF1                 ; 76
        sty FASTFETCH           ; 4
    IFCONST minikernel
        SLEEP 4                 ; 8
        jsr minikernel          ; 14
    ENDIF

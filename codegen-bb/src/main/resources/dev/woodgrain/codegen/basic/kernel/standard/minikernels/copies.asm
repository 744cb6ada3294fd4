; Player 0 draws the odd lives and player 1 the even ones. Entry n is NUSIZ1 for n lives, and NUSIZ0 for one fewer.
    IF [* & 255] > 256 - 9
        ALIGN 256               ; crossing a page would cost a cycle
    ENDIF
wg_life_copies
    IF wg_life_pitch = 8
        .byte 0, 0, 0, 0, 1, 1, 3, 3, 3
    ELSE
        .byte 0, 0, 0, 0, 2, 2, 6, 6, 6
    ENDIF

; 15 cycles: the number of lives in X.
        MAC wg_count_lives
        lda lives
        lsr
        lsr
        lsr
        lsr
        lsr
        tax
        ENDM

; 14 cycles.
        MAC wg_set_life_copies
        lda wg_life_copies + 1,x
        sta NUSIZ0
        lda wg_life_copies,x
        sta NUSIZ1
        ENDM

; wg_dress_lives left0, left1: 25 cycles. Colours the players, and asks an early HMOVE to move them so far left.
        MAC wg_dress_lives
        lda lifecolor
        sta COLUP0
        sta COLUP1
        lda #[[{1}] - 8] * 16 & $F0
        sta HMP0
        sta REFP0
        lda #[[{2}] - 8] * 16 & $F0
        sta HMP1
        sta REFP1
        ENDM

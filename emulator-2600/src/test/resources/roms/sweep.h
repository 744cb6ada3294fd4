; The frame of a test ROM. It runs one trial after another down the screen, each acting one cycle later than the last,
; until every cycle of a scanline has been tried; then it does the same for the next variant. Three frames cover one
; variant. The ROM supplies:
;
;   prepare  sets the scene, and loads any registers that act needs. It is entered with the variant (0-7) in X.
;   act      runs at the cycle being tried, with A, X and Y as prepare left them.
;
; Both end in rts. A trial may take 8 scanlines, of which about 5 are spent here. The ROM ends with VECTORS.

        include "registers.h"

        ifnconst TOP_LINES
TOP_LINES = 23
        endif
TRIALS  = 26

delay   = $80           ; cycles to wait before acting, 0-77
variant = $81
trial   = $82
slideTo = $83           ; two bytes
sum     = $85           ; of all that was noted
blanking = $86         ; what VBLANK is set to before each trial
spare   = $87           ; the ROM's own, from here on

        mac PUT         ; register, value
        lda #{2}
        sta {1}
        endm

        mac PICK        ; register, table of a value for each variant
        lda {2},x
        sta {1}
        endm

        mac SLEEP       ; an even number of cycles
        repeat {1} / 2
        nop
        repend
        endm

        mac VECTORS
        ds $FFFC - ., $FF
        .word start, start
        endm

        ifnconst BANKED
        org $F000
        endif
        ds $100, $FF    ; left free for a cartridge's RAM or registers

; Entered n bytes before slideEnd, this takes n + 2 cycles: pairs of bytes are cmp #, and an odd one makes a cmp zp.
        ds 77, $C9
        .byte $C5
slideEnd
        nop
        jmp act

start   ldx #$FF
        txs
frame   PUT VSYNC, 2
        sta WSYNC
        sta WSYNC
        sta WSYNC
        PUT VSYNC, 0
        ldx #TOP_LINES
top     sta WSYNC
        dex
        bne top
        PUT trial, TRIALS
nextTrial
        jsr clear
        lda #<slideEnd
        sec
        sbc delay
        sta slideTo
        PUT slideTo + 1, >slideEnd
        ldx variant
        jsr attempt
        sta WSYNC
        inc delay
        lda delay
        cmp #3 * TRIALS
        bne sameVariant
        PUT delay, 0
        inc variant
        lda variant
        and #7
        sta variant
sameVariant
        dec trial
        bne nextTrial
        jmp frame

attempt sta WSYNC
        jsr prepare
        sta WSYNC
        jmp (slideTo)

; Takes one scanline, and gives every object a colour of its own.
clear   sta WSYNC
        PUT COLUP0, $1E
        PUT COLUP1, $46
        PUT COLUPF, $88
        PUT COLUBK, $02
        lda blanking
        sta VBLANK
        sta HMCLR
        rts

; Puts the byte in A into the record, and keeps X and Y.
note    sta PF1
        asl sum
        adc sum
        adc #0
        sta sum
        rts

sizes   .byte $00, $11, $22, $33, $04, $15, $26, $37    ; for NUSIZ: every copy pattern and missile width
widths  .byte $00, $10, $20, $30, $01, $11, $21, $31    ; for CTRLPF: every ball width, repeated and mirrored
moves   .byte $70, $80, $00, $F0, $10, $40, $B0, $60    ; for HMxx

; F6 with a Superchip: four banks that differ in one byte, switched by reads and by writes, and the extra RAM.

BANKED  = 1
WRITE_PORT = $F000
READ_PORT = $F080
HOTSPOTS = $FFF6

        org 0
        rorg $F000
        include "sweep.h"

; Each bank has this at the same address, so that it can switch banks under its own feet.
        mac VISIT       ; the bank's number
        ds $FF00 - ., $FF
        lda #{1}        ; never run: the byte at visit - 1 tells the banks apart
        lda HOTSPOTS,y
        lda $FF01
        sta HOTSPOTS
        rts
        VECTORS
        endm
visit   = $FF02

prepare
        ldy delay
        tya
        eor sizes,x
        sta WRITE_PORT + 40,y   ; its wasted read is of the write port too
        sta READ_PORT           ; does nothing
        rts

act
        lda READ_PORT + 39,y
        jsr note
        lda READ_PORT
        jsr note
        tya
        and #3
        tay
        jsr visit
        jmp note

        VISIT 0
number  set 1
        repeat 3
        rend
        rorg $F000
        VISIT number
number  set number + 1
        repend

; NUSIZ and the ball's width changed in the middle of a copy.

        include "sweep.h"

prepare
        PICK NUSIZ0, before
        sta CTRLPF
        PUT GRP0, $AB
        sta ENAM0
        sta ENABL
        sta RESP0
        SLEEP 8
        sta RESM0
        sta RESBL
        lda after,x
        rts

act
        sta NUSIZ0
        sta CTRLPF
        rts

before  .byte $00, $30, $15, $25, $37, $07, $31, $10
after   .byte $35, $17, $30, $07, $01, $25, $02, $23

        VECTORS

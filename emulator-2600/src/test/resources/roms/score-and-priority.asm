; Who is in front, in each mode of CTRLPF and on both halves of the screen.

        include "sweep.h"

prepare
        PUT PF1, $CC
        sta PF2
        PUT NUSIZ0, $37
        sta NUSIZ1
        PUT GRP0, $B7
        sta GRP1
        sta ENAM0
        sta ENAM1
        sta ENABL
        txa
        ora #$30
        sta CTRLPF
        eor #$06
        rts

act
        sta RESP1
        sta RESP0
        sta RESBL
        sta RESM1
        sta RESM0
        sta WSYNC
        SLEEP 40
        sta CTRLPF
        rts

        VECTORS

; The HMOVE bar on every other line, over playfield and objects at the left edge.

        include "sweep.h"

prepare
        PUT PF0, $B0
        PICK NUSIZ0, sizes
        PUT GRP0, $D3
        sta ENAM0
        sta WSYNC
        sta HMOVE
        sta RESP0
        sta RESM0
        rts

act
        sta HMOVE
        rts

        VECTORS

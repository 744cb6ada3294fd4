; RESMP hides a missile, and releases it at the middle of its player.

        include "sweep.h"

prepare
        PICK NUSIZ0, sizes
        PUT GRP0, $81
        PUT ENAM0, 2
        sta RESM0
        SLEEP 10
        sta RESP0
        ldy #0
        rts

act
        sta RESMP0
        nop
        sty RESMP0
        sta WSYNC
        rts

        VECTORS

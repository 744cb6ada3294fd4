; WSYNC at every cycle, from a plain write and from the two writes of an INC.

        include "sweep.h"

prepare
        txa
        lsr
        rts

act
        bcs twice
        sta WSYNC
        jmp mark
twice   inc WSYNC
mark    SLEEP 24
        PUT COLUBK, $C6
        rts

        VECTORS

; RSYNC ends a line early, which shifts every object.

        include "sweep.h"

prepare
        PUT PF1, $C3
        PICK NUSIZ0, sizes
        PICK CTRLPF, widths
        PUT GRP0, $D3
        sta ENAM0
        sta ENABL
        sta RESP0
        sta RESM0
        sta RESBL
        rts

act
        sta RSYNC
        SLEEP 30
        PUT COLUBK, $C6
        rts

        VECTORS

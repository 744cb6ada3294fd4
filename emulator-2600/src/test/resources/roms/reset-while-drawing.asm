; RESP, RESM and RESBL struck at every cycle, in the blank and in the middle of a copy.

        include "sweep.h"

prepare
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
        sta RESP0
        sta RESM0
        sta RESBL
        sta RESP0
        rts

        VECTORS

; GRP, REFP, ENAM and ENABL written while their objects are drawn.

        include "sweep.h"

prepare
        PICK NUSIZ0, sizes
        PICK CTRLPF, widths
        PUT GRP0, $D3
        sta RESP0
        sta RESM0
        sta RESBL
        sta ENAM0
        sta ENABL
        PUT REFP0, 0
        lda #$6C
        rts

act
        sta GRP0
        sta REFP0
        sta ENAM0
        sta ENABL
        rts

        VECTORS

; Each write of GRP0 or GRP1 passes on the delayed graphics of the others.

        include "sweep.h"

prepare
        PUT NUSIZ0, 7
        PUT NUSIZ1, 3
        PUT CTRLPF, $30
        txa
        sta VDELP0
        lsr
        sta VDELP1
        lsr
        sta VDELBL
        sta RESP0
        sta RESBL
        SLEEP 6
        sta RESP1
        lda delay
        rts

act
        sta GRP0
        sta ENABL
        eor #$FF
        sta GRP1
        stx VDELP1
        stx GRP0
        rts

        VECTORS

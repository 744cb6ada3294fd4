; PF0, PF1, PF2 and the mirror bit written while the playfield is drawn.

        include "sweep.h"

prepare
        PUT PF0, $50
        PUT PF1, $C3
        PUT PF2, $99
        stx CTRLPF
        inx
        lda #$A6
        rts

act
        sta PF1
        sta PF2
        stx CTRLPF
        sta PF0
        rts

        VECTORS

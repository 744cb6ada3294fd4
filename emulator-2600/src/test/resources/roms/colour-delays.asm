; Colours and VBLANK switched in the visible picture.

        include "sweep.h"

prepare
        PUT PF1, $C3
        PUT PF2, $99
        stx CTRLPF
        lda #$C7
        ldy #0
        rts

act
        sta COLUBK
        sta COLUPF
        sta VBLANK
        sty VBLANK
        sta COLUP0
        rts

        VECTORS

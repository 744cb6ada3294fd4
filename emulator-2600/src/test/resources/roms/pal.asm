; A frame of about 312 lines is shown as PAL, with its taller picture.

TOP_LINES = 72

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
        stx COLUBK
        sta WSYNC
        sta WSYNC
        sta WSYNC
        rts

        VECTORS

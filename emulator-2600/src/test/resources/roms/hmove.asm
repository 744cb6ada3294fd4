; HMOVE early, late and in mid-line, with the bar that it leaves.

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
        PICK HMP0, moves
        sta HMM0
        sta HMBL
        rts

act
        sta HMOVE
        sta WSYNC
        rts

        VECTORS

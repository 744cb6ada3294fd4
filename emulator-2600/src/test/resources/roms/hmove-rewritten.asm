; HM registers changed while HMOVE is counting, which can leave an object moving for good: the starfield.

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
        PUT HMP0, $70
        sta HMM0
        sta HMBL
        lda moves,x
        rts

act
        sta HMOVE
        SLEEP 12
        sta HMM0
        sta HMBL
        sta HMP0
        sta WSYNC
        rts

        VECTORS

; The DPC+ kernel has no bytes to spare for pointers, so six of its own are put aside in display RAM.
        ldx #<[scoredata + 8]
        stx DF0LOW
        ldx #>[scoredata + 8]
        stx DF0HI
        _Copies

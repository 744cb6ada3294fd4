; Without a score the DPC+ kernel would idle for twelve lines after this, so it is never gone back to. Of the stack,
; only the way back from drawscreen is kept.
minikernel
        ldx #0
        stx GRP0
        stx GRP1
        stx GRP0
        stx ENAM0
        stx ENAM1
        stx ENABL
        ldx aux4
        txs

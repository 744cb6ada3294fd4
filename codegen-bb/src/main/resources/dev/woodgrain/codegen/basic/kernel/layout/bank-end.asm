; The same 32 bytes end every bank, so the processor finds its next instruction whichever bank comes in.

; Goes to bank X, counted from 1. The stack holds the address less one, then A, then X.
BS_jsr{suffix}
        lda bankswitch_hotspot - 1,x
        pla
        tax
        pla
        rts

; Returns to the bank that the top three bits of the stacked address name. 41 cycles.
BS_return{suffix}
        pha
        stx temp7
        tsx
        lda 3,x
        lsr
        lsr
        lsr
        lsr
        lsr
        tax
        lda bankswitch_hotspot - {first origin} / $2000,x
        ldx temp7
        pla
        rts

; The console may wake in any bank.
wg_reset{suffix}
        bit bankswitch_hotspot + {start bank} - 1
        jmp start

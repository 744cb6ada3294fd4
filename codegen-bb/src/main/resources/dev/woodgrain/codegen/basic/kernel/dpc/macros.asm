; wg_point fetcher, address aims one of the fetchers at display RAM. 12 cycles.
        MAC wg_point
        lda #<[{2}]
        sta DF{1}LOW
        lda #>[{2}] & $0F
        sta DF{1}HI
        ENDM

; wg_put register, target copies from the cartridge to the TIA while FASTFETCH is on. 5 cycles.
        MAC wg_put
        lda #<{1}
        sta {2}
        ENDM

; wg_run job has the ARM do a job without arguments, and leaves fetcher 0 at its result. 24 cycles.
        MAC wg_run
        wg_point 0, wg_job
        lda #{1}
        sta DF0WRITE
        lda #255
        sta CALLFUNCTION
        ENDM

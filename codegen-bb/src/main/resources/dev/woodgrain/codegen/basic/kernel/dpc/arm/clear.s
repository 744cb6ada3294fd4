; pfclear: fills all four buffers of the playfield with r1.
        cmp r0, #wg_job_clear
        bne not_clear
        movs r2, #1
        lsls r2, r2, #8         ; 256 words
        lsls r0, r2, #2         ; PF1L lies four buffers on
        adds r0, r0, r6
        bl fill
        b finish
not_clear

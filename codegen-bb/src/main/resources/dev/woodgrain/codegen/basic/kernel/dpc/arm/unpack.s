; playfield:, pfcolors:, bkcolors: and scorecolors:. Unpacks the rows at pointer r2:r1, in the form of PackedRows.
        cmp r0, #wg_job_unpack
        bne not_unpack
        lsls r0, r2, #8
        adds r0, r0, r1
        bl in_rom
        ldrb r1, [r0, #0]
        adr r2, destinations
        ldrh r3, [r2, r1]
        adds r6, r6, r3
        movs r7, #0             ; how many more buffers follow
        cmp r1, #0
        bne unpack_header
        movs r7, #3
unpack_header
        ldrb r5, [r0, #1]       ; the last row
        adds r0, #2
        movs r4, #0
unpack_run
        ldrb r1, [r0, #0]
        adds r0, #1
        lsrs r2, r1, #1         ; the run's length less one
unpack_byte
        ldrb r3, [r0, #0]
        strb r3, [r6, r4]
        adds r4, #1
        cmp r4, r5
        bls unpack_on
        movs r4, #0
        adds r6, #255
        adds r6, #1
        subs r7, #1
        bpl unpack_on
        b finish
unpack_on
        subs r2, #1
        bmi unpack_run_end
        lsrs r3, r1, #1         ; bit 0 says that the run is one byte, repeated
        bcs unpack_byte
        adds r0, #1
        b unpack_byte
unpack_run_end
        adds r0, #1
        b unpack_run
        .align
destinations
        .long (PF1L - P1GFX) | (PFCOLS - P1GFX) << 16
        .long (BKCOLS - P1GFX) | (scoredata - P1GFX) << 16
not_unpack

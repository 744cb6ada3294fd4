; Finds the line of the first collision in the log that the picture has left in P0GFX: a byte for each plain odd line.
        cmp r0, #wg_job_first_hit
        bne not_first_hit
        movs r0, #1
        lsls r0, r0, #8
        adds r4, r6, r0         ; P1COLOR
        adds r5, r4, r0         ; P0GFX
        movs r1, #0             ; the even line
        movs r2, #0             ; the pair after the last one that was clear
hit_pair
        ldrb r0, [r4, r1]
        adds r1, #2
        lsrs r0, r0, #1
        bcs hit_next
        ldrb r0, [r5, #0]
        adds r5, #1
        movs r3, #wg_watched_bit
        tst r0, r3
        bne hit_found
        lsrs r2, r1, #1
hit_next
        cmp r1, #176
        blo hit_pair
hit_found
        adr r0, reported_lines
        ldrb r0, [r0, r2]
        subs r7, r7, #CcodeData - C_function - 1
        strb r0, [r7, #0]
        b finish
        .align
; Games test the line against narrow margins, so for each pair it is the one that batari Basic was measured to report.
reported_lines
        .byte 0, 2, 4, 6, 8, 9, 11, 14, 16, 17, 19, 21, 23, 25, 28, 30, 32, 33, 36, 37, 40, 42, 43, 46
        .byte 47, 49, 51, 54, 57, 58, 60, 62, 63, 65, 68, 70, 72, 73, 75, 77, 79, 82, 84, 86, 88, 90, 91, 94
        .byte 96, 97, 100, 101, 103, 105, 108, 111, 112, 114, 116, 117, 120, 122, 124, 126, 127, 129, 131, 133
        .byte 137, 138, 140, 142, 144, 145, 148, 150, 152, 154, 155, 157, 159, 162, 165, 166, 168, 170, 171, 174
        .byte 176
        .align
not_first_hit

; pfvline, pfhline, pfpixel and pfread, all as a rectangle: columns r3 to r4, rows r2 to r5.
; The low two bits of the job are the pen: 0 sets, 1 clears, 2 flips. A pen of 3 only reads.
        cmp r0, #wg_job_read
        bne not_read
        movs r3, r1
        movs r0, #wg_job_pixel + 3
not_read
        subs r4, r0, #wg_job_vertical_line
        cmp r4, #wg_job_pixel + 3 - wg_job_vertical_line
        bhi not_draw
        movs r4, r3
        movs r5, r2
        cmp r0, #wg_job_pixel
        bhs draw
        cmp r0, #wg_job_horizontal_line
        blo draw_down
        movs r4, r1
        b draw
draw_down
        movs r5, r1
draw
        lsls r0, r0, #30
        lsrs r0, r0, #30
        push {r7}
draw_column
        cmp r3, r4
        bhi drawn
        cmp r3, #32             ; other things lie beyond the last column
        bhs drawn
        lsls r7, r3, #29        ; the first and third bytes of a row have their leftmost pixel in bit 7
        lsrs r7, r7, #29
        lsrs r1, r3, #4
        bcs draw_bit
        negs r7, r7
        adds r7, #7
draw_bit
        movs r1, #1
        lsls r1, r7
        push {r2, r3, r6}
        lsrs r3, r3, #3
        adds r3, #(PF1L - P1GFX) >> 8
        lsls r3, r3, #8
        adds r6, r6, r3
        b draw_test
draw_row
        ldrb r3, [r6, r2]
        cmp r0, #2
        bhi read_pixel
        beq draw_flipped
        orrs r3, r1
        cmp r0, #0
        beq draw_byte
draw_flipped
        eors r3, r1
draw_byte
        strb r3, [r6, r2]
        adds r2, #1
draw_test
        cmp r2, r5
        bls draw_row
        pop {r2, r3, r6}
        adds r3, #1
        b draw_column
read_pixel
        bics r1, r3             ; the answer is 0 if the pixel is on
        movs r0, r1
        add sp, #12
drawn
        pop {r7}
        b answer
not_draw

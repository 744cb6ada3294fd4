; pfscroll: rotates each buffer from r2 to before r3 up by r1 rows, by way of a copy on the stack.
        cmp r0, #wg_job_scroll
        bne not_scroll
        sub sp, #256
        mov r7, sp
scroll_buffer
        cmp r2, r3
        bhs scrolled
        adds r5, r2, #(PF1L - P1GFX) >> 8
        lsls r5, r5, #8
        cmp r2, #5              ; not a buffer
        beq scroll_next
        blo scroll_found
        cmp r2, #6
        bhi scrolled
        subs r5, #P1GFX + $A00 - BKCOLS
scroll_found
        adds r5, r5, r6
        movs r4, #255
scroll_out
        ldrb r0, [r5, r4]
        strb r0, [r7, r4]
        subs r4, #1
        bpl scroll_out
        movs r4, #255
scroll_back
        adds r0, r4, r1
        lsls r0, r0, #24
        lsrs r0, r0, #24
        ldrb r0, [r7, r0]
        strb r0, [r5, r4]
        subs r4, #1
        bpl scroll_back
scroll_next
        adds r2, #1
        b scroll_buffer
scrolled
        add sp, #256
        b finish
not_scroll

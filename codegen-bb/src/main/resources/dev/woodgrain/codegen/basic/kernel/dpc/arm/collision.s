; collision: whether players r1 and r2 had a pixel in common at the last drawscreen, at their plain size and unreflected.
        cmp r0, #wg_job_collision
        bne not_collision
        movs r0, r1
        bl find_player
        movs r1, r0             ; the first one's shape, and in r4 its variables
        movs r4, r5
        movs r0, r2
        bl find_player
        movs r2, r0
        ldrb r0, [r5, #TOP]
        ldrb r3, [r4, #TOP]
        subs r3, r3, r0         ; how far the first lies below the second
        ldrb r6, [r4, #HEIGHT]
collide_row
        movs r0, #0
        subs r6, #1
        bmi collided
        push {r1-r3}
        adds r3, r3, r6
        ldrb r0, [r5, #HEIGHT]
        cmp r3, r0
        bhs collide_next        ; a row above the second is negative, and so fails this too
        ldrb r1, [r1, r6]
        ldrb r2, [r2, r3]
        ldrb r0, [r4, #LEFT]
        ldrb r3, [r5, #LEFT]
        adds r3, #8
        subs r3, r3, r0         ; with the second moved 8 pixels left, the first moves this far
        bmi collide_next
        cmp r3, #16
        bhi collide_next
        lsls r1, r3
        lsls r2, r2, #8
        tst r1, r2
        beq collide_next
        add sp, #12
        movs r0, #255
collided
        b answer
collide_next
        pop {r1-r3}
        b collide_row
not_collision

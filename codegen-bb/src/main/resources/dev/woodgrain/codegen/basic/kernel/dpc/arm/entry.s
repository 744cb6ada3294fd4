; The ARM's work. The 6502 leaves a job and three arguments in C_function, and waits until it is done.
;
; Each job below tests whether r0 asks for it, and otherwise passes on to the next. It finds its arguments in r1 to
; r3, the copy of the 6502's variables at r7, and P1GFX at r6; the other buffers follow that, 256 bytes apart.
; It may change any of r0 to r7, and ends at "finish".

ROM = $C00                      ; where bank 1 lies, from which all pointers to graphics count

; A player's variables, counted from its x.
LEFT = 0
TOP = player0y - player0xcoll
HEIGHT = player0height - player0xcoll
SIZE = _NUSIZ1 - player1x

        .long $E28F0001         ; add r0, pc, #1 and
        .long $E12FFF10         ; bx r0, for the ARM's own instructions: all the rest is Thumb
        push {r4-r7, lr}
        ldr r7, copy_address
        movs r6, #P1GFX - CcodeData
        adds r6, r6, r7
        subs r4, r7, #CcodeData - C_function
        ldrb r0, [r4, #0]
        ldrb r1, [r4, #1]
        ldrb r2, [r4, #2]
        ldrb r3, [r4, #3]
        b jobs

; Gives the 6502 the byte in r0, which it reads after writing two arguments.
answer
        subs r7, r7, #1
        strb r0, [r7, #0]
finish
        pop {r4-r7}
        pop {r0}
        bx r0

; Fills r2 words from r0 on with the byte in r1. Leaves r0 after them, and changes r1 to r3.
fill
        lsls r3, r1, #8
        orrs r1, r3
        lsls r3, r1, #16
        orrs r1, r3
fill_word
        stmia r0!, {r1}
        subs r2, #1
        bne fill_word
        bx lr

; For player r0, gives its variables in r5 and the address of its shape in r0.
find_player
        adds r5, r7, r0
        adds r5, #player0xcoll - SpriteGfxIndex
        adds r0, r5, r0
        ldrh r0, [r0, #player0pointerlo - player0xcoll]
; Turns the pointer in r0 into an address, which stays within the ROM whatever the pointer.
in_rom
        push {r1}
        movs r1, #ROM >> 8
        lsls r1, r1, #8
        adds r0, r0, r1
        lsls r0, r0, #17
        lsrs r0, r0, #17
        pop {r1}
        bx lr

        .align
copy_address
        .long $40000C00 + (CcodeData & $FFF)

jobs
; Clears display RAM, which wakes as a copy of the graphics bank, and lines up the sprites.
        cmp r0, #wg_job_start
        bne not_start
        subs r0, r7, #CcodeData - C_function
        movs r1, #0
        movs r2, #($1000 - (C_function & $FFF)) / 4 >> 8
        lsls r2, r2, #8
        adds r2, #($1000 - (C_function & $FFF)) / 4 & $FF
        bl fill
line_up
        adds r1, r2, #1
        strb r1, [r7, r2]
        movs r2, r1
        cmp r2, #wg_sprites
        bne line_up
        b finish
not_start

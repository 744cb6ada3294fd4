; Every frame: picks the sprites to show, lays out both players line by line, and plans the moves of player 1.
; The first bytes at r7 are the order of the sprites, which is kept from frame to frame.
        cmp r0, #wg_job_frame
        beq frame
        b finish

LEFT_OUT = $80                  ; marks a sprite in the order, for this frame
GAP = 5                         ; a sprite needs more clear lines above it than this
LAST_LINE = 176

; On the stack while the sprites are laid out.
ABOVE = 0                       ; the line below the last sprite: -1 at first, above 255 past the picture
OLD_SIZE = 4                    ; that sprite's size
EARLIER = 8                     ; the line below the one before it
MOVED = 12                      ; how many moves have been planned
RESIZE = 16                     ; the line on which the last move changes the size
FREE = 20                       ; the first odd line that no move has taken
MOVES = 24                      ; the ends of the two lists
PAGES = 28
STROBE = 32                     ; the line of this move's strobe,
CODE = 36                       ; the 6502's code for that line,
PIXELS = 40                     ; and how far the sprite then has to go
INDEX = 44                      ; its place in the order
LOCALS = 48

; For player r0, gives its variables in r5, its first line in r0, and in r1 the line below its last.
extent
        adds r5, r7, r0
        adds r5, #player0xcoll - SpriteGfxIndex
        ldrb r0, [r5, #TOP]
        ldrb r1, [r5, #HEIGHT]
        adds r1, r1, r0
        cmp r1, #255
        bls extent_found
        subs r1, r1, r0         ; one that wraps over the top counts as lying wholly below it
        movs r0, #0
extent_found
        bx lr

; Copies the shape of player r0, through the mask in r3, to the buffer at r2, and the colours at pointer r1 to the next.
paint
        push {r4, r6, lr}
        bl find_player
        movs r6, r0
        movs r0, r1
        bl in_rom
        movs r1, r0
        movs r4, #0
        b paint_test
paint_row
        push {r2}
        ldrb r0, [r5, #TOP]
        adds r0, r0, r4
        lsls r0, r0, #24
        lsrs r0, r0, #24
        adds r2, r2, r0
        ldrb r0, [r6, r4]
        ands r0, r3
        strb r0, [r2, #0]
        ldrb r0, [r1, r4]
        lsrs r0, r0, #1
        lsls r0, r0, #1
        adds r2, #255
        strb r0, [r2, #1]
        pop {r2}
        adds r4, #1
paint_test
        ldrb r0, [r5, #HEIGHT]
        cmp r4, r0
        blo paint_row
        pop {r4, r6, pc}

; Blanks the buffer at r0, and fills the next with the missile's colour in r4.
blank
        push {lr}
        movs r1, #0
        movs r2, #64
        bl fill
        lsrs r1, r4, #1
        lsls r1, r1, #1
        movs r2, #64
        bl fill
        pop {pc}

; Makes odd line r4 a special one, with its code at r0, the motion in r1 and the size in r3. Changes r1 and r2.
divert
        ldr r2, [sp, #MOVES]
        strb r0, [r2, #0]
        strb r1, [r2, #1]
        adds r2, #2
        str r2, [sp, #MOVES]
        ldr r2, [sp, #PAGES]
        lsrs r1, r0, #8
        strb r1, [r2, #0]
        strb r3, [r2, #1]
        adds r2, #2
        str r2, [sp, #PAGES]
        adds r2, r6, r4
        adds r2, #255           ; player 1's colour on the line before
        ldrb r1, [r2, #0]
        adds r1, #1
        strb r1, [r2, #0]
        bx lr

frame
        movs r0, r6
        movs r4, #COLUM1 - SpriteGfxIndex
        ldrb r4, [r7, r4]
        bl blank
        movs r4, #COLUM0 - SpriteGfxIndex
        ldrb r4, [r7, r4]
        push {r0}
        bl blank
        pop {r2}
        movs r0, #0
        ldrh r1, [r7, #player0color - SpriteGfxIndex]
        movs r3, #255
        bl paint

; From the bottom up: a sprite that is not well above the next is left out, and the two change places.
        movs r4, #wg_sprites - 1
        b sort_next
sort_pair
        adds r2, r7, r4
        ldrb r0, [r2, #1]
        bl extent
        movs r3, r0
        ldrb r0, [r2, #0]
        bl extent
        adds r1, #GAP
        cmp r3, r1
        bhi sort_next
        ldrb r0, [r2, #0]
        ldrb r1, [r2, #1]
        adds r0, #LEFT_OUT
        strb r1, [r2, #0]
        strb r0, [r2, #1]
sort_next
        subs r4, #1
        bpl sort_pair

        sub sp, #LOCALS
        str r4, [sp, #ABOVE]
        movs r0, #(wg_move_pages - P1GFX) >> 8
        lsls r0, r0, #8
        adds r0, r0, r6
        str r0, [sp, #PAGES]
        movs r0, #(wg_moves - P1GFX) / 4
        lsls r0, r0, #2
        adds r0, r0, r6
        str r0, [sp, #MOVES]
        movs r0, #2
        str r0, [sp, #EARLIER]
        movs r0, #1
        str r0, [sp, #RESIZE]
        str r0, [sp, #FREE]
        movs r4, #0
        str r4, [sp, #MOVED]
show_sprite
        ldrb r0, [r7, r4]
        cmp r0, #LEFT_OUT
        blo not_left_out
        subs r0, #LEFT_OUT
        strb r0, [r7, r4]
skip_sprite
        b show_next
not_left_out
        ldr r2, [sp, #ABOVE]
        cmp r2, #255
        bgt skip_sprite
        bl extent
        str r1, [sp, #ABOVE]
        movs r3, r0
        ldrb r0, [r5, #LEFT]    ; past the right edge it comes in at the left, and below 0 at the right
        cmp r0, #160
        blo wrapped
        subs r0, #96
        cmp r0, #208 - 96
        bhi wrapped
        subs r0, #160 - 96
wrapped
        cmp r2, #0
        bge not_first
        strb r0, [r5, #LEFT]    ; the first is always shown, and the 6502 places it
        subs r3, r7, #CcodeData - C_function
        strb r0, [r3, #1]
        ldrb r0, [r5, #SIZE]
        strb r0, [r3, #2]
        b find_mask
not_first
        ldrb r1, [r7, r4]
        cmp r1, #9              ; batari Basic changes player9x only when that sprite is the first
        beq x_kept
        strb r0, [r5, #LEFT]
x_kept
        cmp r3, #LAST_LINE
        blo plan_move
        lsls r3, r3, #1
        str r3, [sp, #ABOVE]
        b show_next

; The strobe comes on the first odd line below the sprite above, whose end is in r2. The new x is in r0.
plan_move
        str r4, [sp, #INDEX]
        cmp r0, #3
        bhi find_strobes
        adds r0, #160
find_strobes
        adr r3, special_lines
find_strobe
        adds r3, #4
        ldrh r1, [r3, #0]
        subs r1, r1, r0
        bmi find_strobe
        str r1, [sp, #PIXELS]
        ldrh r0, [r3, #2]
        str r0, [sp, #CODE]

; The size changes on the line where batari Basic was measured to change it. That drifts from move to move, and from
; the seventh on it can fall within the last rows of the sprite above.
        ldr r0, [sp, #EARLIER]
        str r2, [sp, #EARLIER]
        subs r4, r2, r0
        adds r4, #2
        ldr r0, [sp, #MOVED]
        lsrs r1, r0, #1
        subs r4, r4, r1
        adds r0, #1
        str r0, [sp, #MOVED]
        movs r1, #1
        bics r4, r1
        ldr r0, [sp, #RESIZE]
        adds r4, r4, r0
        str r4, [sp, #RESIZE]
        orrs r2, r1
        str r2, [sp, #STROBE]

        cmp r4, r2              ; start at the earlier of the two, if that line is free
        blo earlier_found
        movs r4, r2
earlier_found
        ldr r0, [sp, #FREE]
        cmp r4, r0
        bhs plan_line
        movs r4, r0
plan_line
        adr r0, special_lines
        ldrh r0, [r0, #0]
        movs r1, #0
        ldr r2, [sp, #STROBE]
        cmp r4, r2
        blo motion_found
        bhi strobed
        ldr r0, [sp, #CODE]
strobed
        ldr r2, [sp, #PIXELS]
        movs r1, r2
        cmp r1, #15
        bls step_found
        movs r1, #15
step_found
        subs r2, r2, r1
        str r2, [sp, #PIXELS]
motion_found
        adds r1, #8
        lsls r1, r1, #4
        ldrb r3, [r5, #SIZE]
        ldr r2, [sp, #RESIZE]
        cmp r4, r2
        bhs size_found
        ldr r3, [sp, #OLD_SIZE]
size_found
        bl divert
        adds r4, #2
        ldr r2, [sp, #RESIZE]
        cmp r4, r2
        bls plan_line
        ldr r2, [sp, #STROBE]
        adds r2, #2
        cmp r4, r2
        bls plan_line
        str r4, [sp, #FREE]
        ldr r4, [sp, #INDEX]

; Bit 7 of the size hides the part of a sprite that lies on one side of the right edge; bit 6 says which.
find_mask
        movs r3, #255
        ldrb r1, [r5, #SIZE]
        str r1, [sp, #OLD_SIZE]
        ldrb r0, [r5, #LEFT]
        cmp r1, #$80
        blo masked
        subs r0, #152           ; the columns that wrap
        ble masked
        lsls r2, r1, #26
        bcs mask_wrapped
        negs r0, r0             ; keep the wrapped ones, less the first
        adds r0, #9
        mvns r1, r1
mask_wrapped
        lsls r2, r1, #29
        bcs mask_high_bits
        lsls r3, r0
        b masked
mask_high_bits
        lsrs r3, r0
masked
        ldrb r0, [r7, r4]
        lsls r1, r0, #1
        adds r1, #playerpointers + 16 - CcodeData
        ldrh r1, [r7, r1]
        movs r2, r6
        bl paint
show_next
        adds r4, #1
        cmp r4, #wg_sprites
        bhs shown
        b show_sprite
shown
        adr r0, special_lines
        ldrh r0, [r0, #2]
        movs r4, #LAST_LINE + 1
        bl divert
        add sp, #LOCALS

; The score's pixels, a line of six digits at a time. The font has its bottom row first.
        movs r0, #(scoredata + 8 - P1GFX) >> 8
        lsls r0, r0, #8
        adds r0, #(scoredata + 8 - P1GFX) & $FF
        adds r6, r6, r0
        adds r7, #score - SpriteGfxIndex
        adr r5, special_lines
        ldrh r0, [r5, #28]
        bl in_rom
        adds r5, r0, #7
        movs r4, #8
score_line
        movs r3, #0
score_pair
        ldrb r2, [r7, r3]
        lsrs r0, r2, #4
        lsls r0, r0, #3
        ldrb r0, [r5, r0]
        strb r0, [r6, #0]
        lsls r0, r2, #28
        lsrs r0, r0, #25
        ldrb r0, [r5, r0]
        strb r0, [r6, #1]
        adds r6, #2
        adds r3, #1
        cmp r3, #3
        blo score_pair
        subs r5, #1
        subs r4, #1
        bne score_line
        b finish

        .align
special_lines

; Each Thumb instruction, and after it the bytes that LLVM's assembler gives for ARMv4T.
top
        lsls r1, r2, #3             ; d100
        lsrs r1, r2, #31            ; d10f
        asrs r7, r0, #1             ; 4710
        adds r1, r2, r3             ; d118
        adds r1, r2, #7             ; d11d
        adds r1, #200               ; c831
        subs r1, r2, r3             ; d11a
        subs r1, r2, #7             ; d11f
        subs r6, #255               ; ff3e
        movs r1, r2                 ; 1100
        movs r3, #9                 ; 0923
        cmp r3, #9                  ; 092b
        ands r1, r2                 ; 1140
        eors r1, r2                 ; 5140
        lsls r1, r2                 ; 9140
        lsrs r1, r2                 ; d140
        asrs r1, r2                 ; 1141
        adcs r1, r2                 ; 5141
        sbcs r1, r2                 ; 9141
        rors r1, r2                 ; d141
        tst r1, r2                  ; 1142
        negs r1, r2                 ; 5142
        cmp r1, r2                  ; 9142
        cmn r1, r2                  ; d142
        orrs r1, r2                 ; 1143
        muls r1, r2                 ; 5143
        bics r1, r2                 ; 9143
        mvns r1, r2                 ; d143
        add r9, r2                  ; 9144
        cmp r1, r10                 ; 5145
        mov r1, sp                  ; 6946
        bx lr                       ; 7047
        ldr r2, word                ; 164a
        adr r3, word                ; 16a3
        str r1, [r2, r3]            ; d150
        strh r1, [r2, r3]           ; d152
        strb r1, [r2, r3]           ; d154
        ldr r1, [r2, r3]            ; d158
        ldrh r1, [r2, r3]           ; d15a
        ldrb r1, [r2, r3]           ; d15c
        ldrsb r1, [r2, r3]          ; d156
        ldrsh r1, [r2, r3]          ; d15e
        str r1, [r2, #124]          ; d167
        strh r1, [r2, #62]          ; d187
        strb r1, [r2, #31]          ; d177
        ldr r1, [r2, #4]            ; 5168
        ldrh r1, [r2, #2]           ; 5188
        ldrb r1, [r2, #0]           ; 1178
        str r1, [sp, #8]            ; 0291
        ldr r1, [sp, #1020]         ; ff99
        add r1, sp, #16             ; 04a9
        add sp, #256                ; 40b0
        sub sp, #256                ; c0b0
        push {r0,r4-r7,lr}          ; f1b5
        pop {r1,pc}                 ; 02bd
        stmia r0!, {r1-r3}          ; 0ec0
        ldmia r7!, {r1,r2}          ; 06cf
        beq top                     ; c5d0
        bne top                     ; c4d1
        bhs top                     ; c3d2
        blo top                     ; c2d3
        bcs top                     ; c1d2
        bcc top                     ; c0d3
        bmi top                     ; bfd4
        bpl top                     ; bed5
        bvs top                     ; bdd6
        bvc top                     ; bcd7
        bhi top                     ; bbd8
        bls top                     ; bad9
        bge top                     ; b9da
        blt top                     ; b8db
        bgt word                    ; 05dc
        ble word                    ; 04dd
        b top                       ; b5e7
        bl top                      ; fff7b4ff
        bl word                     ; 00f000f8
        .align                      ;
word
        .long 305419896             ; 78563412

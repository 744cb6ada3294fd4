; SLEEP n spends n cycles, 2 or more, and changes no register or flag.
        MAC SLEEP
          IF [{1}] < 2
            ECHO "SLEEP needs at least 2 cycles."
            ERR
          ENDIF
          IF [{1}] & 1
            IFCONST NO_ILLEGAL_OPCODES
              bit VSYNC         ; 3, at the price of the flags
            ELSE
              nop VSYNC         ; 3
            ENDIF
          ENDIF
          IF [{1}] != 3
            REPEAT [{1}] / 2 - [[{1}] & 1]
              nop               ; 2
            REPEND
          ENDIF
        ENDM

; RETURN ends a subroutine that another bank may have called.
        MAC RETURN
          IFCONST bankswitch
            jmp BS_return
          ELSE
            rts
          ENDIF
        ENDM

; VERTICAL_SYNC gives three lines of sync, and leaves A at 0.
        MAC VERTICAL_SYNC
        lda #2
        sta WSYNC
        sta VSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta WSYNC
        sta VSYNC
        ENDM

; CLEAN_START clears the TIA, the RAM, A, X and Y, and empties the stack.
        MAC CLEAN_START
        sei
        cld
        ldx #$FF
        txs
        lda #0
        tay
.clear  sta 0,x
        dex
        bne .clear
        ENDM

; SET_POINTER pointer, address
        MAC SET_POINTER
        lda #<[{2}]
        sta {1}
        lda #>[{2}]
        sta {1} + 1
        ENDM

; wg_keep_in_page n, length puts nops here, until the length bytes that begin n bytes further on lie within one page.
; A branch that crosses a page takes a cycle more.
        MAC wg_keep_in_page
          IF [[* + {1}] & 255] + {2} > 256
            ds -[* + {1}] & 255, $EA
          ENDIF
        ENDM

; wg_load_blanking puts in A what the kernels write to VBLANK below the picture. Bit 7 grounds the paddle pins.
        MAC wg_load_blanking
          IFCONST readpaddle
        lda #$82                ; empties the paddles' capacitors
          ELSE
            IFCONST qtcontroller
        lda qtcontroller        ; a QuadTari takes the level of those pins for its choice of controller
        lsr
        lda #2 << 1
        ror
            ELSE
        lda #2                  ; the program can read a keypad, or a second button
            ENDIF
          ENDIF
        ENDM

; wg_exit ends a routine of the kernel's bank. It keeps A, and N and Z follow A.
    IFCONST bankswitch
        MAC wg_exit
        jmp wg_leave
        ENDM
wg_leave
        tsx                     ; 2
        ldy 2,x                 ; 4
        cpy #$E0                ; 2  the last bank is the one at $F000
        bcc wg_leave_bank       ; 2
        tax                     ; 2
        rts                     ; 6
wg_leave_bank
        jmp BS_return
    ELSE
        MAC wg_exit
        rts
        ENDM
    ENDIF

; The program has a std_kernel.asm of its own. These are the names that such a file expects, and its way in.
PF2L            = PF2
    IFNCONST pfhalfwidth
PF1L            = PF1
PF1R            = PF1
PF2R            = PF2
pfadjust        = 0
    ELSE
PF1R            = $3F           ; no register is there
      IFCONST pfcenter
PF1L            = $3F
PF2R            = PF2
pfadjust        = 1
      ELSE
PF1L            = PF1
PF2R            = $3F
pfadjust        = 0
      ENDIF
    ENDIF

        lda #129                ; that file takes a line longer to start than ours
wg_wait_for_picture
        cmp INTIM
        bcc wg_wait_for_picture
        SLEEP 30                ; to the middle of a line, so that the loop's jitter does not matter
        jmp wg_own_picture

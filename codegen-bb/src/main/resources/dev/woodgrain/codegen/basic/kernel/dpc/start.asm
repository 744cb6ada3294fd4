; Power-on: clears the TIA and both kinds of RAM, and runs on into the program.
start
        CLEAN_START
        dex
        stx FASTFETCH
        wg_run wg_job_start
        wg_point 7, USERSTACK
        lda #8
        sta playfieldpos
        lda #224                ; players 1 to 9 wait below the picture
        ldx #wg_sprites - 1
wg_park_player
        sta player1y,x
        dex
        bpl wg_park_player
        lda #1                  ; the right half of the playfield is mirrored
        sta CTRLPF
        ora INTIM               ; the timer wakes at random
        sta RWRITE0

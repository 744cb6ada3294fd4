; Power-on: clears the TIA and the RAM, and runs on into the program.
start
        sei
        cld
        ldx #0
        txa
wg_clear
        dex
        txs
        pha                     ; page 1 mirrors page 0; the last push leaves the stack empty
        bne wg_clear
        lda #1                  ; the right half of the playfield is mirrored
        sta CTRLPF
        ora INTIM               ; the timer wakes at random, and rand must not be 0
        sta rand
        lda #wg_row_height
        sta playfieldpos

; wg_move_row from, to copies the bytes of a row. X is added to both addresses.
        MAC wg_move_row
.next   SET 0
          REPEAT pfwidth
        lda {1} + .next,x
        sta {2} + .next,x
.next   SET .next + 1
          REPEND
        ENDM

; wg_shift rol|ror, n rotates byte n of the playfield row that ends at X. The Superchip cannot do it in place.
        MAC wg_shift
          IFCONST superchip
        lda playfield - pfwidth + {2},x
        {1}
        sta wg_playfield_write - pfwidth + {2},x
          ELSE
        {1} playfield - pfwidth + {2},x
          ENDIF
        ENDM

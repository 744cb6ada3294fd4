    IF _IsShaded
        lda scorecolor          ; 52
        sec                     ; 54
        sbc #_TopRow            ; 56
        sta _Held               ; 59  the colour of the bottom row
        SLEEP 11                ; 70
    ELSE
        lda scorecolor          ; 52
        sta COLUP0              ; 55
        sta COLUP1              ; 58
      IF _HasBars
        lda pfscorecolor        ; 61
        sta COLUPF              ; 64
        SLEEP 6                 ; 70
      ELSE
        SLEEP 12                ; 70
      ENDIF
    ENDIF

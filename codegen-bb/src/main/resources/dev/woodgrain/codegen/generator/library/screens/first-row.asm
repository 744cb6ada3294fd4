    IF _HasFrames
        ldx _Frame
        lda _Starts,x
      IF _Scrolls
        clc
        adc _Scroll
      ENDIF
    ELSE
        lda _Scroll
    ENDIF
        tax
        clc
        adc #_Rows
        sta temp2               ; the row at which to stop

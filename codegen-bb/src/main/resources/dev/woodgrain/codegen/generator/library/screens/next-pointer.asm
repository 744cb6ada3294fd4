        adc _Held
        bcc _Within
        iny
        clc
_Within
        sta _Low
        sty _High

        adc stack2
        bcc _Within
        iny
        clc
_Within
        sta _Low
        sty _High

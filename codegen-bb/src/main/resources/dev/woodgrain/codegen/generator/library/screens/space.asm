        ldy #_Lines
_Space
        _NewLine
        dey
        bne _Space

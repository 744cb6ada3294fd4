; _Left = _Left times _Right, by shifting and adding. At most 19 cycles for each binary digit of _Right.
        lda #0
        beq _NextFactorBit
_AddFactor
        clc
        adc _Left
_DoubleFactor
        asl _Left
_NextFactorBit
        lsr _Right
        bcs _AddFactor
        bne _DoubleFactor
        sta _Left

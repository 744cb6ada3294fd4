; Points player 0's row colours at the eight shades of one hue. A DPC+ pointer counts from the start of bank 1, and
; the banks are assembled at every other 4K.
        lda #<_Shades
        sta player0color
        lda #((>_Shades) & $0F) | (((>_Shades) / 2) & $70)
        sta player0color+1
        jmp _Pointed
_Shades
        ds _Lines, _Darkest
        ds _Lines, _Darkest+2
        ds _Lines, _Darkest+4
        ds _Lines, _Darkest+6
        ds _Lines, _Darkest+8
        ds _Lines, _Darkest+10
        ds _Lines, _Darkest+12
        ds _Lines, _Darkest+14
_Pointed

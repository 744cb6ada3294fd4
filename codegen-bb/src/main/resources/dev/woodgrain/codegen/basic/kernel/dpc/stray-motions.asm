; From x = 165 on, batari Basic's player 0, missiles and ball jump about. These are the values of the motion
; register that put each where it is seen there, so that a game which lets one off the edge plays alike in both.

wg_first_stray_x = 165

wg_stray_motions
        .byte $10,$00,$F0,$E0,$A0,$00,$B0,$80,$A0,$B0,$90,$C0,$A0,$90,$00 ; from 165
        .byte $C0,$D0,$B0,$00,$E0,$30,$60,$90,$90,$90,$80,$00,$A0,$00,$80 ; from 180
        .byte $80,$B0,$80,$30,$E0,$00,$B0,$F0,$E0,$E0,$90,$10,$80,$00,$C0 ; from 195
        .byte $10,$F0,$A0,$80,$B0,$90,$10,$80,$20,$A0,$80,$B0,$90,$10,$80 ; from 210
        .byte $20,$A0,$80,$B0,$90,$10,$80,$20,$A0,$80,$B0,$90,$10,$80,$20 ; from 225
        .byte $A0,$80,$B0,$90,$10,$80,$20,$80,$00,$80,$20,$60,$80,$C0,$80 ; from 240
        .byte $C0 ; from 255

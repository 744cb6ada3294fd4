; RAM. Names that share an address belong to features that exclude each other.
player0x        = $80
temp7           = $81           ; bank switching's scratch
missile0x       = $82
missile1x       = $83
ballx           = $84
SpriteGfxIndex  = $85           ; the kernel's, up to $8F
spritedisplay   = $8E
player0xcoll    = $8F

; player1x to player9x, and the y, height and NUSIZ of each player, lie between.

NewSpriteX      = $90
NewSpriteY      = $9A
player0color    = $A3           ; like player0pointer, counted from the start of bank 1
_NUSIZ1         = $AF
score           = $B8           ; six BCD digits, highest first
COLUM0          = $BB
COLUM1          = $BC
player0pointerlo = $BD
player0pointerhi = $BE
missile0y       = $BF
missile1y       = $C0
bally           = $C1
missile0height  = $C2
missile1height  = $C3
ballheight      = $C4
statusbarlength = $C5
aux3            = $C5
pfscorecolor    = $C6
lifecolor       = $C6
aux4            = $C7
pfscore1        = $C8
lifepointer     = $C8
aux5            = $C8
pfscore2        = $C9
lives           = $C9
aux6            = $C9
playfieldpos    = $CA
temp1           = $CB
temp2           = $CC
temp3           = $CD
temp4           = $CE
temp5           = $CF
temp6           = $D0
scorecolor      = $EB           ; a to z lie below it, and var0 to var8 above

; The deep end of the stack.
stack1          = $F6
stack2          = $F7
stack3          = $F8
stack4          = $F9

; RAM. Names that share an address belong to features that exclude each other.
player0x        = $80
player1x        = $81
missile0x       = $82
missile1x       = $83
ballx           = $84
player0y        = $85
objecty         = $85
player1y        = $86
missile1height  = $87
missile1y       = $88
bally           = $89
player0pointer  = $8A
player0pointerlo = $8A
player0pointerhi = $8B
player1pointer  = $8C
player1pointerlo = $8C
player1pointerhi = $8D
player0height   = $8E
player1height   = $8F
missile0height  = $90
missile0y       = $91
ballheight      = $92

; Kernel options take over the bytes of the missiles.
player0colorstore = $82
player1color    = $87
player0color    = $90
currentpaddle   = $90
paddle          = $91

score           = $93           ; six BCD digits, highest first
scorepointers   = $96           ; where in the font each digit is
temp1           = $9C
temp2           = $9D
temp3           = $9E
temp4           = $9F
temp5           = $A0
temp6           = $A1
rand            = $A2
scorecolor      = $A3

; var0 to var47 (the playfield, unless there is a Superchip) and a to z lie between.

temp7           = $EE           ; bank switching's scratch
playfieldpos    = $EF           ; the pairs of lines that the top row shows
aux1            = $F0
aux2            = $F1
aux3            = $F2
aux4            = $F3
aux5            = $F4
aux6            = $F5
pfcolortable    = $F0
pfheighttable   = $F0
pfscore1        = $F2
pfscore2        = $F3
pfscorecolor    = $F4
lifepointer     = $F2
lives           = $F3
lifecolor       = $F4
statusbarlength = $F5

; The deep end of the stack.
stack1          = $F6
stack2          = $F7
stack3          = $F8
stack4          = $F9

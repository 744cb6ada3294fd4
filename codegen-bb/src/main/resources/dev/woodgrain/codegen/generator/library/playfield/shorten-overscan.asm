  ldx INTIM ; Make up for that line: just as the timer ticks, wait 52 cycles and put it on by 128.
_Tick
  cpx INTIM
  beq _Tick
  ldy #7
_Wait
  dey
  bne _Wait
  nop
  dex
  dex
  stx TIM64T

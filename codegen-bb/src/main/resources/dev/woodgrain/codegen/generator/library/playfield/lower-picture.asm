  ldx INTIM ; Start the picture a line later: just as the timer ticks, put it back by 64 cycles and these 12.
_Tick
  cpx INTIM
  beq _Tick
  inx
  stx TIM64T

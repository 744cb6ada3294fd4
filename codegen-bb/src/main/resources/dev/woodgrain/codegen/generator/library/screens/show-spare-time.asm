  lda score ; Put the score aside, and show in its place what is left on the timer, which ends a frame at 127.
  sta _Kept0
  lda score + 1
  sta _Kept1
  lda score + 2
  sta _Kept2
  ldx #0
  stx score
  lda INTIM
  bpl _Known
  ldx #_MostTicks
  cmp #128 + _MostTicks
  bcs _Known
  and #127
  tax
_Known
  lda _Hundreds,x
  sta score + 1
  lda _Units,x
  sta score + 2

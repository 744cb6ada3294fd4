  ldy #_Rows ; Move some rows round by a column, where the fetchers point. Each takes 67 cycles.
_NextRow
  lda _Read0 ; The pixel that leaves, in bit 7.
  tax
  asl
  lda _Read3
  ror
  sta _Push3
  lda _Read2
  rol
  sta _Push2
  lda _Read1
  ror
  sta _Push1
  txa
  rol
  sta _Push0
  lda _Read0 ; Pushing has taken the fetchers back, and reading takes them on.
  lda _Read1
  lda _Read2
  lda _Read3
  dey
  bne _NextRow

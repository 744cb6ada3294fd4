  lda _Row ; Point a fetcher at the row in each of the playfield's buffers, which lie a page apart.
  clc
  adc #<PF1L
  sta DF3LOW
  sta DF4LOW
  sta DF5LOW
  sta DF6LOW
  ldx #[>PF1L] & $0F
  stx DF3HI
  inx
  stx DF4HI
  inx
  stx DF5HI
  inx
  stx DF6HI

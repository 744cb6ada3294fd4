  lda _Strip ; Have the cartridge fill the buffer rows that make up one row of the playfield.
  sta PARAMETER
  sta PARAMETER
  lda #_Fetcher
  sta PARAMETER
  lda _Count
  sta PARAMETER
  lda #2
  sta CALLFUNCTION

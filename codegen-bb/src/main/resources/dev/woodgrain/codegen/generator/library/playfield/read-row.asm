  lda _Row ; Read the four bytes of a playfield row.
  asl
  asl
  tax
  lda playfield,x
  sta _Strip0
  lda playfield + 1,x
  sta _Strip1
  lda playfield + 2,x
  sta _Strip2
  lda playfield + 3,x
  sta _Strip3

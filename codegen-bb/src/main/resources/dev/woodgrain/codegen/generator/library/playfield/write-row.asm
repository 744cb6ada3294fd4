  lda _Row ; Write the four bytes of a playfield row. A Superchip is written 128 below where it is read.
  asl
  asl
  tax
  lda _Strip0
  sta playfield - _Port,x
  lda _Strip1
  sta playfield + 1 - _Port,x
  lda _Strip2
  sta playfield + 2 - _Port,x
  lda _Strip3
  sta playfield + 3 - _Port,x

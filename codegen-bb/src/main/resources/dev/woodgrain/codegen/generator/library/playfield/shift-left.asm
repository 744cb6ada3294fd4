  asl _Carry ; Move a row one column left. Its bytes run in turn from the high bit and from the low one.
  ror _Strip3
  rol _Strip2
  ror _Strip1
  rol _Strip0
  ror _Carry

  asl _Carry ; Move a row one column right. Its bytes run in turn from the high bit and from the low one.
  ror _Strip0
  rol _Strip1
  ror _Strip2
  rol _Strip3
  ror _Carry

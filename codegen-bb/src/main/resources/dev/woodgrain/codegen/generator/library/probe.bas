 ; Sets _Lit to 1 if the ball would be on a lit playfield pixel at _ProbeX, _ProbeY, and to 0 if not.
 ; The playfield's first column begins at the ball's x of 18; a pixel is 4 wide and 8 high.

 dim _Column = temporary
 dim _Row = temporary

 _Lit = 0
 _Column = (_ProbeX - 18) / 4
 _Row = _ProbeY / 8
 if _Column < 32 && _Row < 11 && pfread(_Column,_Row) then _Lit = 1

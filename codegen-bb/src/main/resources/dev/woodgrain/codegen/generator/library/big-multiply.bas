 ; _Answer = _Left * _Right, in 16 bits, by doubling and adding. Both operands are used up.
 ; It takes a round for each binary digit of _Right.

 _Answer = 0
_NextDigit
 if _Right{0} then _Answer = _Answer + _Left
 _Right = _Right / 2
 if _Right = 0 then return
 _Left = _Left * 2
 goto _NextDigit

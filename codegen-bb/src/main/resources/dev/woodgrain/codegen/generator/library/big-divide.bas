 ; Divides _Left by _Right, in 16 bits, by long division. The quotient replaces _Left, and the remainder is _Answer.
 ; Dividing by 0 gives _Left for both, as it does with bytes.

 dim _Rounds = temporary

 _Answer = _Left
 if _Right = 0 then return
 _Answer = 0
 _Rounds = 16
 ; A small number has eight leading zeros, which need no rounds.
 if _Left < 256 then _Left = _Left * 128 * 2 : _Rounds = 8
_NextDigit
 _Answer = _Answer * 2
 if _Left >= 32768 then _Answer = _Answer | 1
 _Left = _Left * 2
 if _Answer >= _Right then _Answer = _Answer - _Right : _Left = _Left | 1
 _Rounds = _Rounds - 1
 if _Rounds > 0 then goto _NextDigit

 ; Turns a row that comes in from a picture as far to the right as the rows on the screen have scrolled.
 ; Changing its halves over does 16 columns at once, so at most 8 are left.

 dim _Turns = temporary
 dim _Spare = temporary

 if _Across = 0 then return
 _Turns = _Across + 8
 if _Turns{4} then _Spare = _Strip0 : _Strip0 = _Strip2 : _Strip2 = _Spare
 if _Turns{4} then _Spare = _Strip1 : _Strip1 = _Strip3 : _Strip3 = _Spare
 _Turns = _Turns & 15
_Again
 if _Turns > 8 then gosub _TurnRight : _Turns = _Turns - 1 : goto _Again
 if _Turns < 8 then gosub _TurnLeft : _Turns = _Turns + 1 : goto _Again

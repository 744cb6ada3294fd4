 ; Draws from _Column, _Row to _ToColumn, _ToRow, as Bresenham does: a pixel for each step along the longer side.

 dim _Long = temporary
 dim _Short = temporary
 dim _Error = temporary

 _GoesLeft = 0
 _Long = _ToColumn - _Column
 if _ToColumn < _Column then _GoesLeft = 1 : _Long = _Column - _ToColumn
 _GoesUp = 0
 _Short = _ToRow - _Row
 if _ToRow < _Row then _GoesUp = 1 : _Short = _Row - _ToRow
 _IsSteep = 0
 if _Short > _Long then _IsSteep = 1 : _Error = _Long : _Long = _Short : _Short = _Error
 _Error = _Long / 2
 _StepsLeft = _Long

_NextPixel
 gosub _TakeTime
 gosub _DrawPixel
 if _StepsLeft = 0 then return
 _StepsLeft = _StepsLeft - 1
 if _Error < _Short then goto _Diagonal
 _Error = _Error - _Short
 if _IsSteep then goto _UpOrDown
 if _GoesLeft then _Column = _Column - 1 else _Column = _Column + 1
 goto _NextPixel
_Diagonal
 _Error = _Error + _Long - _Short
 if _GoesLeft then _Column = _Column - 1 else _Column = _Column + 1
_UpOrDown
 if _GoesUp then _Row = _Row - 1 else _Row = _Row + 1
 goto _NextPixel

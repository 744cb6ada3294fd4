 ; Visits each lit playfield pixel in a box. The box may reach over any edge, and its columns wrap at 64.

 dim _LastColumn = temporary
 dim _LastRow = temporary

 _Column = _ColumnAtLeft
 _LastColumn = _ColumnAtRight
 _FirstY = _BoxTop
 _LastY = _FirstY + _BoxHeight - 1
 if _FirstY >= _Bottom && _LastY >= _FirstY then return
 if _FirstY >= _Bottom then _FirstY = 0
 if _LastY >= _Bottom || _LastY < _FirstY then _LastY = _Bottom - 1

_NextColumn
 _Row = _RowAtFirstY
 _LastRow = _RowAtLastY
_NextRow
 gosub _Approach
 if _IsLit then gosub _Visit
 if _Row < _LastRow then _Row = _Row + 1 : goto _NextRow
 if _Column = _LastColumn then return
 _Column = (_Column + 1) & 63
 goto _NextColumn

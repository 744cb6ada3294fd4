 ; Finds the lit pixel that a sprite hit. It tries five places in turn: under the sprite, ahead of it up or down,
 ; behind it, beside it, and at the corner that it moves to.

 dim _Try = temporary
 dim _FirstColumn = temporary
 dim _LastColumn = temporary
 dim _LastRow = temporary

 _Try = 0
_NextTry
 gosub _TakeTime
 ; Columns count round at 64, so that those left of the playfield come before 0.
 _FirstColumn = _LeftColumn
 _LastColumn = _RightColumn
 _Column = _FirstColumn
 _Row = _TopRow
 _LastRow = _BottomRow
 if _Row > _LastRow then _Row = 0
 if _Try < 3 then goto _UpOrDown
 if _GoesLeft then _LastColumn = (_FirstColumn - 1) & 63 else _LastColumn = (_LastColumn + 1) & 63
 _FirstColumn = _LastColumn
_UpOrDown
 if _Try = 0 || _Try = 3 then goto _NextRow
 if _GoesUp && _Try <> 2 then _LastRow = _Row - 1 : _Row = _LastRow : goto _NextRow
 if !_GoesUp && _Try = 2 then _LastRow = _Row - 1 else _LastRow = _LastRow + 1
 _Row = _LastRow

_NextRow
 _Column = _FirstColumn
_NextColumn
 gosub _TakeTime
 if _IsLit then return
 if _Column <> _LastColumn then _Column = (_Column + 1) & 63 : goto _NextColumn
 if _Row <> _LastRow then _Row = _Row + 1 : goto _NextRow

 _Try = _Try + 1
 if _Try < 3 then goto _NextTry
 if _Try = 3 && _GoesSideways then goto _NextTry
 if _Try = 4 && _GoesUpOrDown then goto _NextTry
 _Column = 255
 _Row = 255

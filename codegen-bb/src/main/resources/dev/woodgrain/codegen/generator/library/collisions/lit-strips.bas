 ; Sets _Lit if a box has a lit pixel of a DPC+ playfield. The box may reach over any edge.

 _Lit = 0
 _FirstY = _BoxTop
 _LastY = _FirstY + _BoxHeight - 1
 if _FirstY >= _Bottom && _LastY >= _FirstY then return
 if _FirstY >= _Bottom then _FirstY = 0
 if _LastY >= _Bottom || _LastY < _FirstY then _LastY = _Bottom - 1
 _Column = _ColumnAtLeft
 _LastColumn = _ColumnAtRight
 _FirstY = _RowAtFirstY
 _LastY = _RowAtLastY
 gosub _Scan

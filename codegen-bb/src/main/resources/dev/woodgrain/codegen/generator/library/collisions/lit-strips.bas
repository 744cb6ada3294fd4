 ; Sets _Lit if a box has a lit pixel of the playfield. The box may reach over any edge.

 _FirstY = _BoxTop
 _LastY = _FirstY + _BoxHeight - 1
 if _FirstY >= _Bottom && _LastY >= _FirstY then return
 if _FirstY >= _Bottom then _FirstY = 0
 if _LastY >= _Bottom || _LastY < _FirstY then _LastY = _Bottom - 1
 _Column = _ColumnAtLeft
 _LastColumn = _ColumnAtRight
 _FirstY = _RowAtFirstY
 _LastY = _RowAtLastY
 gosub _Approach
 gosub _Scan

 ; A thorough scan leaves the highest and the lowest lit row in these.
 if _IsThorough = 0 || _Lit = 0 then return
 _Floor = _TopOfFloor
 _Ceiling = _BelowCeiling

 ; Moves the row colours down by _Steps, which are at most a row.

 if _Stops && _StepsGone = 0 && _Top = 0 then return
 if _StepsInRow = 1 then goto _NextRow
 if _StepsGone >= _Steps then _StepsGone = _StepsGone - _Steps : return
 _StepsGone = _StepsGone + _StepsInRow - _Steps
_NextRow
 if _Top = 0 then _Top = _Deepest + _Rows - 1 else _Top = _Top - 1

 ; Moves the row colours up by _Steps, which are at most a row.

 if _Stops && _StepsGone = 0 && _Top = _Deepest then return
 if _StepsInRow = 1 then goto _NextRow
 _StepsGone = _StepsGone + _Steps
 if _StepsGone < _StepsInRow then return
 _StepsGone = _StepsGone - _StepsInRow
_NextRow
 if _Top = _Deepest + _Rows - 1 then _Top = 0 else _Top = _Top + 1

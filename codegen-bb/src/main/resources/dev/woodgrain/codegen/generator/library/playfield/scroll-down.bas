 ; Moves the playfield down by a step, or to where its top row is whole.

 if _IsChanging && !_ChangesDownwards then return
 _Steps = _StepsGone
 if !_IsAligned then gosub _KeepTopRow : goto _Go
 if _Stops && !_IsChanging && _Top = 0 then return

 ; Another row comes in at the top.
 if _Top = 0 then _Top = _Deepest + _Rows - 1 else _Top = _Top - 1
 gosub _PassRow
 if _Deepest = 0 && !_IsChanging then gosub _ReadLastRow else gosub _FetchTopRow
 _Steps = _StepsInRow
_Go
 if !_ByRow then _Steps = 1
 gosub _Move
 if _IsAligned then gosub _Arrive

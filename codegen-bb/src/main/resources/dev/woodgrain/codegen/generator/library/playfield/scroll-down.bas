 ; Moves the playfield down by a step, or to where its top row is whole.

 if _IsChanging && !_ChangesDownwards then return
 if _Stops && !_IsChanging && _IsAligned && _Top = 0 then return
 if _IsAligned then goto _NewRow
 gosub _TakeTime
 _Steps = _StepsGone
 gosub _KeepTopRow
 goto _Go

_NewRow
 gosub _TakeTimeToFetch
 if _Top = 0 then _Top = _Deepest + _Rows - 1 else _Top = _Top - 1
 if _Deepest = 0 && !_IsChanging then gosub _ReadLastRow else gosub _FetchTopRow
 gosub _HideRow
 _Steps = _StepsInRow
_Go
 _IsNewRow = 0
 if _IsAligned then _IsNewRow = 1
 if !_ByRow then _Steps = 1
 gosub _Move
 if _IsNewRow then gosub _PassRow
 if _IsAligned then gosub _Arrive

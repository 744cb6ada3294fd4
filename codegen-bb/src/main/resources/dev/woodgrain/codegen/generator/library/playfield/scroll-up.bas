 ; Moves the playfield up by a step, or to where its next row begins. The row below the screen is the one that comes in.

 if _IsChanging && _ChangesDownwards then return
 if _Stops && !_IsChanging && _IsAligned && _Top = _Deepest then return

 gosub _TakeTime
 ; A playfield that just fills the screen goes round with whatever has been drawn on it.
 if _Deepest = 0 && !_IsChanging then gosub _RepeatTopRow
 _Steps = 1
 if _ByRow then _Steps = _StepsInRow - _StepsGone
 gosub _Move
 if !_IsAligned then return

 if _Top = _Deepest + _Rows - 1 then _Top = 0 else _Top = _Top + 1
 gosub _PassRow
 gosub _Arrive

 ; Follows the playlist, and plays one frame of the part that it is at.

 if _Entry = 0 then return
 if _Paused then return
 gosub _MindTheTime
 if !_PartIsOver then goto _Play

 gosub _LeavePart
 _Entry = _Entry + 1
 if _Part <> 0 then goto _Enter
 if _Loops then _Entry = _FirstEntry : goto _Enter
 gosub _End
 return

_Enter
 _PartIsOver = 0
 gosub _EnterPart

_Play
 gosub _PlayFrame

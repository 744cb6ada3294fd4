 ; Counts a channel's frames down. A plain sound ends with them, and has none from the start if it loops. An effect
 ; goes on to its next run.

 if _FramesLeft = 0 then return
 _FramesLeft = _FramesLeft - 1
 if _FramesLeft = 0 && !_IsEffect then gosub _End

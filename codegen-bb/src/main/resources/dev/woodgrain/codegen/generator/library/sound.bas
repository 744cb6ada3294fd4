 ; Ends a channel's sound when its time is up. A sound that loops has no frames left from the start.

 if _FramesLeft = 0 then return
 _FramesLeft = _FramesLeft - 1
 if _FramesLeft = 0 then _Volume = 0

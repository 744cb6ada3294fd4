 ; Looks at a button once in each frame, and keeps what is needed to tell the ways of pressing it apart.

 _WasDown = _IsDown
 _IsDown = _Contact
 if !_IsDown then _FramesHeld = 0
 if _IsDown && _CountsHolding && _FramesHeld < 255 then _FramesHeld = _FramesHeld + 1
 if !_CountsGaps then return
 if _SinceRelease < 255 then _SinceRelease = _SinceRelease + 1
 if _WasDown && !_IsDown then _LastGap = _SinceRelease : _SinceRelease = 0

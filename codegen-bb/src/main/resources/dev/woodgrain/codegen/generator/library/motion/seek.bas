 ; Moves a sprite towards its target by up to _Speed pixels along each axis.

 dim _Gap = temporary

 if !_Seeking then return
 if !_IsDue then return
 gosub _MindTheTime

 if _X = _TargetX then goto _UpOrDown
 if _X < _TargetX then _Gap = _TargetX - _X else _Gap = _X - _TargetX
 if _Gap > _Speed then _Gap = _Speed
 if _X < _TargetX then _X = _X + _Gap else _X = _X - _Gap
 if _OneAxisAtATime then goto _Check

_UpOrDown
 if _Y < _TargetY then _Gap = _TargetY - _Y else _Gap = _Y - _TargetY
 if _Gap > _Speed then _Gap = _Speed
 if _Y < _TargetY then _Y = _Y + _Gap else _Y = _Y - _Gap

_Check
 if _X = _TargetX && _Y = _TargetY then _Seeking = 0 : _Arrived = 1

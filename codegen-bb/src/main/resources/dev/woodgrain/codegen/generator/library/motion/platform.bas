 ; Moves a sprite under gravity for one frame. _Speed and _Fraction count eighths of a pixel.
 ; A look at the playfield can be given up and done again, so nothing changes until it is over.

 _WasAsked = _IsAsked
 _IsAsked = 0
 if !_IsOn then goto _Note
 if !_StopsAtWalls || _X = _LastX then goto _Pull
 gosub _TrySideways
 if _IsInWall then _X = _LastX
 gosub _RetrySideways

_Pull
 if _Rises || _Stands then goto _Measure
 _Speed = _Speed + _Gravity
 if _Speed > _FallSpeed then _Speed = _FallSpeed
_Measure
 _Fraction = _Fraction + _Speed
 gosub _TryUpOrDown
 _Step = _Fraction / 8
 if _Rises then goto _Up

 ; It looks one line further than it goes, and so also sees the floor that it stands on.
 if _FindsFloor then _Y = _YOnFloor : _Stands = 1 : _Jumps = 0 : _Speed = 0 : _Fraction = 0 : goto _Note
 gosub _RetryUpOrDown
 _Y = _Y + _Step
 _Fraction = _Fraction & 7
 _Stands = 0
 if _Jumps = 0 then _Jumps = 1
 goto _Note

_Up
 if _Step > 0 then if _FindsCeiling then _Y = _YUnderCeiling : goto _Turn
 gosub _RetryUpOrDown
 _Y = _Y - _Step
 _Fraction = _Fraction & 7
 if _Speed > _Gravity then _Speed = _Speed - _Gravity : goto _Note
_Turn
 _Rises = 0
 _Speed = 0
 _Fraction = 0

_Note
 if _X = _LastX && _Y = _LastY then _Moves = 0 else _Moves = 1
 _LastX = _X
 _LastY = _Y

 ; Takes a sprite one step back, out of what it hit, and turns it away from that.

 dim _HitSide = temporary
 dim _HitEnd = temporary

 if !_IsUnderWay || _HasBounced then return
 _HasBounced = 1
 if _TimesStuck > 2 then gosub _LetGo : return
 _Across = 0
 _Down = 0
 gosub _LastStep
 _PlayerWidth = 0
 if !_TouchesPlayfield then gosub _FindPlayer
 _X = _X - _Across
 _Y = _Y - _Down
 if _PlayerWidth = 0 then goto _OffPlayfield

 ; If it was not above or below the player a step ago, it came in from the side.
 if !_SharesColumns || _Down = 0 then goto _Sideways
 ; Otherwise it leaves by the nearer end, also when it was the player that moved.
 if _Level < _PlayerMiddle then if _Down{7} then return
 if _Level >= _PlayerMiddle then if !_Down{7} then return
 goto _UpOrDown

 ; Would going only across have hit something? And going only up or down?
_OffPlayfield
 _Side = _Left + _Across
 if !_Across{7} then _Side = _Side + _Width - 1
 _End = _Top + _Down
 if !_Down{7} then _End = _End + _Height - 1
 ; The empty corners of a picture may be in the wall already, so the middles of its sides come first.
 if _IsLitMidSide then _HitSide = 1 else _HitSide = 0
 if _IsLitMidEnd then _HitEnd = 1 else _HitEnd = 0
 if _HitSide = 1 || _HitEnd = 1 then goto _Judge
 if _IsLitSide then _HitSide = 1
 if _IsLitEnd then _HitEnd = 1
_Judge
 ; Both, or neither, is a corner.
 if _HitSide = _HitEnd then goto _Back
 if _HitSide = 1 && _Across = 0 then goto _Back
 if _HitEnd = 1 && _Down = 0 then goto _Back
 _TimesStuck = 0
 if _HitSide = 0 then goto _UpOrDown
_Sideways
 gosub _ReverseAcross
 return

 ; After turning round in three frames running, it heads back the way that it came until it is free.
_Back
 _TimesStuck = _TimesStuck + 1
 gosub _ReverseAcross
_UpOrDown
 gosub _ReverseDown

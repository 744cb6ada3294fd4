 ; Takes a fired missile or ball one step back, out of what it hit, and turns it away from that.

 dim _HitSide = temporary
 dim _Offset = temporary

 if !_Flying || _HasBounced then return
 _HasBounced = 1
 _Stride = _Speed
 gosub _Heading
 _X = _X - _Across
 _Y = _Y - _Down
 if _TouchesPlayfield then goto _OffPlayfield
 if !_TouchesPlayer then goto _Back

 ; If it was not beside the player a step ago, it came in from the side.
 _Offset = _X + _Width - 2 - _PlayerX
 if _Offset > _PlayerWidth + _Width - 2 || _Down = 0 then goto _Sideways
 ; Otherwise it leaves by the nearer end, also when it was the player that moved.
 if _Y < _PlayerMiddle then if _Down{7} then return
 if _Y >= _PlayerMiddle then if !_Down{7} then return
 goto _UpOrDown

_OffPlayfield
 ; Would going only across have hit something? Try both corners of the leading side.
 _ProbeX = _X + _Across
 if !_Across{7} then _ProbeX = _ProbeX + _Width - 1
 _ProbeY = _Y - _Lift
 gosub _Probe
 if _Lit = 0 then _ProbeY = _ProbeY - _ExtraRows : gosub _Probe
 _HitSide = _Lit

 ; And going only up or down?
 _ProbeX = _X
 _ProbeY = _Y + _Down - _Lift
 if _Down{7} then _ProbeY = _ProbeY - _ExtraRows
 gosub _Probe
 if _Lit = 0 then _ProbeX = _ProbeX + _Width - 1 : gosub _Probe

 ; Both, or neither, is a corner.
 if _HitSide = _Lit then goto _Back
 if _HitSide = 0 then goto _UpOrDown
_Sideways
 _Angle = (16 - _Angle) & 15
 return
_UpOrDown
 _Angle = (8 - _Angle) & 15
 return
_Back
 _Angle = _Angle ^ 8

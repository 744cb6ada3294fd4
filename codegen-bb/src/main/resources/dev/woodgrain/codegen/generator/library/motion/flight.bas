 ; Moves a fired sprite on by one frame. A coordinate that goes below 0 wraps to 200 or more.

 dim _StepsLeft = temporary

 if !_Flying then return
 if _Speed = 0 then return
 if !_IsDue then return

 ; To stop at the playfield, it goes a pixel at a time and looks before each.
 gosub _MakeUp
 gosub _MindTheTime
 _HasMoved = 0
 _StepsLeft = _Reach
 if _StopsAtPlayfield then _Stride = 1 else _Stride = _Reach
_Step
 if _IsLate then return
 if _StopsAtPlayfield && _IsOnLitPixel then return
 if !_HasOddAngles || !_IsOddStride then goto _Rounded
 if _RoundsUp then _RoundsUp = 0 else _RoundsUp = 1
_Rounded
 gosub _Heading
 _X = _X + _Across
 _Y = _Y + _Down
 if !_BouncesOffEdges then goto _MayLeave

 if _X < _LeftEdge || _X >= 200 then _X = _LeftEdge : if _Across{7} then _Angle = 16 - _Angle
 if _X > _RightEdge then _X = _RightEdge : if !_Across{7} then _Angle = (16 - _Angle) & 15
 if _Y < _TopEdge || _Y >= 200 then _Y = _TopEdge : if _Down{7} then _Angle = (8 - _Angle) & 15
 if _Y > _BottomEdge then _Y = _BottomEdge : if !_Down{7} then _Angle = (8 - _Angle) & 15

_MayLeave
 if _X >= 160 || _Y > _LastY then _Flying = 0 : _HasLeft = 1 : _X = 0 : _Y = 0 : return
 if !_StopsAtPlayfield then return
 _HasMoved = 1
 _StepsLeft = _StepsLeft - 1
 if _StepsLeft > 0 then goto _Step

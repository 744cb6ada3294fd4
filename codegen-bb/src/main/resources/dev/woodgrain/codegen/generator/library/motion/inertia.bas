 ; One axis of a drifting sprite, for one frame. Its _Velocity counts from _Rest, so that no number is ever below 0;
 ; taking it from 0 then turns it round. With fine rates these are big numbers, whose high byte counts pixels.

 dim _Before = temporary

 if !_Brakes then goto _Push
 if _Velocity > _Rest + _Friction then _Velocity = _Velocity - _Friction : goto _Push
 if _Velocity < _Rest - _Friction then _Velocity = _Velocity + _Friction else _Velocity = _Rest

_Push
 if !_IsPushed then goto _Move
 if _PushesBack then _Velocity = 0 - _Velocity
 _Velocity = _Velocity + _Rate
 if _Velocity > _Limit then _Velocity = _Limit
 if _PushesBack then _Velocity = 0 - _Velocity

_Move
 _Before = _Position
 gosub _Advance
 if !_BouncesOffEdges then return
 if _Velocity < _Rest then goto _Backwards
 if _Position > _FarEdge then _Position = _FarEdge : _Velocity = 0 - _Velocity
 return
_Backwards
 if _Position < _NearEdge || _Position > _Before then _Position = _NearEdge : _Velocity = 0 - _Velocity

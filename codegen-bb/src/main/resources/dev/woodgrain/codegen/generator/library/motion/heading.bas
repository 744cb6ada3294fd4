 ; Works out how far a step of _Stride pixels goes _Across and _Down. An odd angle goes half as far along one axis; on
 ; every other step _RoundsUp, to lose nothing. Heading says what the bits of a way mean.

 dim _Way = temporary
 dim _HalfStride = temporary

 _Way = _WayOfAngle
 if _Way{0} then _Across = _Stride else _Across = 0
 if _Way{1} then _Down = _Stride else _Down = 0
 if !_HasOddAngles then goto _Signs
 _HalfStride = _Stride / 2
 if _Stride{0} && _RoundsUp then _HalfStride = _HalfStride + 1
 if _Way{2} then _Across = _HalfStride
 if _Way{3} then _Down = _HalfStride
_Signs
 if _Way{7} then _Across = 0 - _Across
 if _Way{6} then _Down = 0 - _Down

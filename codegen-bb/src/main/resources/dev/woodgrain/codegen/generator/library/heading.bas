 ; Works out how far a step of _Stride pixels goes _Across and _Down at _Angle, which counts sixteenths of a turn
 ; clockwise from up. An odd angle goes half as far along one axis; on every other step _RoundsUp, to lose nothing.

 dim _Way = temporary
 dim _HalfStride = temporary

 ; Bit 0: goes across. Bit 1: goes up or down. Bits 2 and 3: the same, at half speed. Bit 6: up. Bit 7: left.
 data _Ways
  $42, $47, $43, $4B, $01, $0B, $03, $07, $02, $87, $83, $8B, $81, $CB, $C3, $C7
end

 _Way = _Ways[_Angle]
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

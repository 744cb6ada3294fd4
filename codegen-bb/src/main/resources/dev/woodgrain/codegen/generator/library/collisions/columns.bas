 ; Sets those bits of _Mask whose pixels of a DPC+ player, in any of its copies, lie in a run of the screen's pixels.

 dim _Offset = temporary
 dim _CopiesLeft = temporary
 dim _First = temporary
 dim _Last = temporary

 data _From
  $FF, $7F, $3F, $1F, $0F, $07, $03, $01
end
 data _UpTo
  $80, $C0, $E0, $F0, $F8, $FC, $FE, $FF
end

 _Mask = 0
 ; What leaves the screen on one side comes in on the other. A box just left of the screen starts at a wrapped number.
 _Offset = _Left
 if _Offset > 208 then _Offset = _Offset - 96
 if _Offset < _X then _Offset = _Offset + 160 - _X else _Offset = _Offset - _X
 if _Offset{7} then _Offset = _Offset - 160
 if _Size = 5 || _Size = 7 then _Offset = _Offset - 1
 _CopiesLeft = _Copies
_Copy
 if !_CopiesLeft{0} then goto _Next
 _First = _Offset
 _Last = _Offset + _Width - 1
 if _First{7} && _Last{7} then goto _Next
 if _First{7} then _First = 0
 if _Size = 5 then _First = _First / 2 : _Last = _Last / 2
 if _Size = 7 then _First = _First / 4 : _Last = _Last / 4
 if _First > 7 then goto _Next
 if _Last > 7 then _Last = 7
 _Mask = (_From[_First] & _UpTo[_Last]) | _Mask
_Next
 _Offset = _Offset - 16
 _CopiesLeft = _CopiesLeft / 2
 if _CopiesLeft > 0 then goto _Copy

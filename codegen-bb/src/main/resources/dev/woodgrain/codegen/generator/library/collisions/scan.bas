 ; Sets _Hit if an opened DPC+ player has a pixel in a box.

 dim _Line = temporary

 _Hit = 0
 gosub _FindColumns
 if _Mask = 0 then return
 gosub _FindLines
 if _Count = 0 then return
 DF1LOW = _Skipped
 DF1HI = 3
_Next
 _Line = DF1DATA & _Mask
 if _Line <> 0 then _Hit = 1 : return
 _Count = _Count - 1
 if _Count > 0 then goto _Next

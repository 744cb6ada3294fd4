 ; Goes on to the next frame when this one has had its time. What plays once stops at its last.

 if _Stopped then return
 if _Ticks < _Duration then goto _Count
 _Ticks = 0
 if _Backwards then goto _Back
 if _Frame < _Last then _Frame = _Frame + 1 : goto _Count
 if _Once then goto _End
 _Frame = 0
 goto _Count
_Back
 if _Frame > 0 then _Frame = _Frame - 1 : goto _Count
 if _Once then goto _End
 _Frame = _Last
 goto _Count
_End
 _Stopped = 1
 gosub _Finish
_Count
 _Ticks = _Ticks + 1

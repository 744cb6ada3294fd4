 ; Sets _Hit and is done, if two DPC+ players are of the plain size and meet nowhere near the screen's edges. The
 ; kernel's own job is far quicker than going line by line, but knows neither sizes nor edges. While _Depth is below
 ; _SafeDepths, both are known to be clear of the top and the bottom.

 dim _LinesLeft = temporary

 if _Size <> 0 || _OtherSize <> 0 then return
 DF1HI = 1
 DF1LOW = _Player + $B2
 if DF1DATA >= 153 then return
 DF1LOW = _OtherPlayer + $B2
 if DF1DATA >= 153 then return
 if _Depth < _SafeDepths then goto _Ask

 ; The lines that they share are on the screen if all of one's are.
 DF1LOW = _OtherPlayer + $BC
 if DF1DATA >= 177 then return
 DF1LOW = _Player + $BC
 _LinesLeft = 177 - DF1DATA
 if _LinesLeft > 177 then return
 DF1LOW = _Player + $C8
 if _LinesLeft < DF1DATA then return

_Ask
 gosub _StartJob
 DF1WRITE = _Player
 DF1WRITE = _OtherPlayer
 CALLFUNCTION = 255
 _Hit = DF1DATA
 gosub _Done

 ; Sets _Hit and is done, if two DPC+ players are of the plain size and either far apart or wholly on the screen. The
 ; kernel's own job is far quicker than going line by line, but knows neither sizes nor the screen's edges.

 dim _X = temporary
 dim _OtherX = temporary
 dim _LinesLeft = temporary

 if _Size <> 0 || _OtherSize <> 0 then return
 DF1HI = 1
 DF1LOW = _Player + $B2
 _X = DF1DATA
 DF1LOW = _OtherPlayer + $B2
 _OtherX = DF1DATA
 if _X > 152 || _OtherX > 152 then return
 _Hit = 0
 if _X - _OtherX + 7 >= 15 then gosub _Done

 ; The lines that they share are on the screen if all of one's are.
 DF1LOW = _OtherPlayer + $BC
 if DF1DATA >= 177 then return
 DF1LOW = _Player + $BC
 _LinesLeft = 177 - DF1DATA
 if _LinesLeft > 177 then return
 DF1LOW = _Player + $C8
 if _LinesLeft < DF1DATA then return

 gosub _StartJob
 DF1WRITE = _Player
 DF1WRITE = _OtherPlayer
 CALLFUNCTION = 255
 _Hit = DF1DATA
 gosub _Done

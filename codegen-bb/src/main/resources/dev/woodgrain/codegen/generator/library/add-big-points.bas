 ; Adds the big number _BigPoints to the score in large bites, until what is left fits the byte _Points.

 if _BigPoints < 256 then goto _Rest
_TenThousands
 if _BigPoints >= 10000 then _BigPoints = _BigPoints - 10000 : score = score + 10000 : goto _TenThousands
_Thousands
 if _BigPoints >= 1000 then _BigPoints = _BigPoints - 1000 : score = score + 1000 : goto _Thousands
_Hundreds
 if _BigPoints >= 256 then _BigPoints = _BigPoints - 200 : score = score + 200 : goto _Hundreds
_Rest
 _Points = _BigPoints
 gosub _AddPoints

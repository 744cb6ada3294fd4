 ; Adds the byte _Points to the score, which takes only two decimal digits at a time, one in each half of a byte.

 dim _DecimalDigits = temporary

_Hundreds
 if _Points >= 100 then _Points = _Points - 100 : score = score + 100 : goto _Hundreds
 _DecimalDigits = 0
 if _Points >= 50 then _Points = _Points - 50 : _DecimalDigits = $50
_Tens
 if _Points >= 10 then _Points = _Points - 10 : _DecimalDigits = _DecimalDigits + $10 : goto _Tens
 _DecimalDigits = _DecimalDigits + _Points
 score = score + _DecimalDigits

 ; Looks for a lit pixel from column _Left and row _Top to just before column _End and row _Bottom.

 _IsClear = 1
 if _Left >= _End then return
_NextRow
 if _Top >= _Bottom then return
 gosub _TakeTime
 gosub _ReadRow
 if _HasLitPixel then _IsClear = 0 : return
 _Top = _Top + 1
 goto _NextRow

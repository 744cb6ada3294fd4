 ; Draws from column _Left and row _Top to just before column _End and row _Bottom, four bytes at a time.

 if _Left >= _End then return
_NextRow
 if _Top >= _Bottom then return
 gosub _TakeTime
 gosub _DrawRow
 _Top = _Top + 1
 goto _NextRow

 ; Draws from column _Left and row _Top to just before column _End and row _Bottom.
 ; On DPC+ a line takes the same time however long it is, so this goes the way that needs fewer.

 if _Left >= _End || _Top >= _Bottom then return
 _End = _End - 1
 _Bottom = _Bottom - 1
 _Top = _FirstBufferRow
 _Bottom = _LastBufferRow
 if _OneColumn then goto _NextColumn
 if _Bottom - _Top >= _End - _Left then goto _NextColumn
_NextRow
 gosub _TakeTime
 gosub _DrawAcross
 if _Top = _Bottom then return
 _Top = _Top + 1
 goto _NextRow

_NextColumn
 gosub _TakeTime
 gosub _DrawDown
 if _OneColumn || _Left = _End then return
 _Left = _Left + 1
 goto _NextColumn

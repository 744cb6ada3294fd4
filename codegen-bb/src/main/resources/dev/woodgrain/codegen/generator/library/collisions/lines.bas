 ; Counts the lines that a DPC+ player shares with a box, and how many of the player's, or of the box's, are above them.

 _Skipped = _Top - _Y
 _Above = 0
 if _Skipped >= _Lines then _Above = 0 - _Skipped : _Skipped = 0
 _Count = _Lines - _Skipped
 if _Above >= _Height then _Count = 0 : return
 if _Count > _Height - _Above then _Count = _Height - _Above

 ; Plays one frame of a song on one channel. The registers are written in every frame, so the note is back as soon
 ; as a sound lets go of the channel.

 _Stroke = _StrokeAtPosition
 if _Age = 0 then gosub _Begin
 if _Muted then goto _KeepTime

 _Control = _Waveform
 _Frequency = _Pitch
 _Level = _Age
 if _Level > _LastChange then _Level = _LastChange
 _Level = _Level + _Shape
 gosub _SetVolume

_KeepTime
 _Age = _Age + 1
 if _Age <> _Frames then return
 _Age = 0
 _Position = _Position + 1
 gosub _CheckForEnd

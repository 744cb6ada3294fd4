 ; Starts the next run of a channel's effect, once the last has had its frames. A run of no frames is the effect's
 ; end, and holds in place of a pitch where the effect starts.

 if !_IsEffect then return
 if _FramesLeft <> 0 then return
 gosub _MindTheTime
 _Position = _Position + 1

_Read
 gosub _ReadRun
 _FramesLeft = _FramesAndVolume / 16
 if _FramesLeft <> 0 then goto _Sound
 if _Loops then _Position = _Pitch : goto _Read
 gosub _End
 return

_Sound
 _Frequency = _Pitch
 gosub _SetVolume

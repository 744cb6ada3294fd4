 ; Moves a long message on by a letter when its time has come, and turns round after a rest at each end.

 if _Message < _FirstSliding || _Paused then return
 if _Countdown > 1 then _Countdown = _Countdown - 1 : return
 if _Backwards then _Position = _Position - 1 else _Position = _Position + 1
 _Countdown = _Pace
 if _Position = 0 then _Backwards = 0 : _Countdown = _Rest
 if _Position = _Reach then _Backwards = 1 : _Countdown = _Rest

 ; Moves a colour's brightness on towards _Target. Each frame costs _Distance, and each step earns _Frames of _Credit,
 ; so that the last step falls on the last frame.

 dim _Due = temporary
 dim _Shade = temporary

 ; The neighbours of a shade are two apart in this.
 data _Shades
  0, 0, 2, 4, 6, 8, 10, 12, 14, 14
end

 if !_Fading then return
 gosub _MindTheTime
 _Due = _Distance
_Pay
 if _Credit > _Due then _Credit = _Credit - _Due : goto _Check
 _Due = _Due - _Credit
 _Credit = _Frames
 _Shade = (_Colour & $0E) / 2
 if _Colour < _Target then _Shade = _Shade + 2
 _Colour = _Shades[_Shade] | (_Target & $F0)
 gosub _Show
 if _Colour <> _Target then goto _Pay
_Check
 if _Colour <> _Target then return
 _Fading = 0
 gosub _Finish

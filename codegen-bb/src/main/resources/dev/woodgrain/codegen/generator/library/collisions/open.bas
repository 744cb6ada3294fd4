 ; Reads where a DPC+ player was in the last picture, and has the cartridge copy its lines to where a fetcher gives
 ; them. That is a page of the kernel's own sprite buffers, which it fills anew for each picture.

 dim _FirstUnseen = temporary
 dim _Unseen = temporary

 DF1HI = 1
 DF1LOW = _Player + $B2
 _X = DF1DATA
 if _X > 208 then _X = _X - 96
 if _X >= 160 then _X = _X - 160
 DF1LOW = _Player + $BC
 _Y = DF1DATA
 DF1LOW = _Player + $C8
 _Lines = DF1DATA
 DF1LOW = _Player * 2 + $E0
 PARAMETER = DF1DATA
 PARAMETER = DF1DATA
 PARAMETER = _Fetcher
 PARAMETER = _Lines
 _FetcherLow = 0
 _FetcherHigh = _Fetcher + 2
 CALLFUNCTION = 1

 ; Lines 177 to 255 are below the screen or above it, and there nothing touches. The copy is blanked on those.
 _FirstUnseen = 177 - _Y
 if _Y <= 177 && _FirstUnseen >= _Lines then return
 _Unseen = 79
 if _Y > 177 then _FirstUnseen = 0 : _Unseen = 0 - _Y
 PARAMETER = 0
 PARAMETER = 0
 PARAMETER = _Fetcher
 PARAMETER = _Unseen
 _FetcherLow = _FirstUnseen
 CALLFUNCTION = 2

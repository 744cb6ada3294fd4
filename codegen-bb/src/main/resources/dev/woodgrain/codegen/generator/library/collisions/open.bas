 ; Reads where a DPC+ player was in the last picture, and has the cartridge copy its lines to where a fetcher gives
 ; them. That is a page of the kernel's own sprite buffers, which it fills anew for each picture.

 DF1HI = 1
 DF1LOW = _Player + $B2
 _X = DF1DATA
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

 ; Sets _Hit if two opened DPC+ players overlap in any pair of their copies. The pixels of the coarse one, which
 ; fetcher 2 gives, are at least as wide as those of the fine one.

 dim _FineCopiesLeft = temporary
 dim _CoarseCopiesLeft = temporary
 dim _FineStart = temporary
 dim _Gap = temporary
 dim _Place = temporary

 _Hit = 0
 gosub _FindLines
 if _Count = 0 then return
 ; How far the fine one is to the right of the coarse one, by the shorter way round the screen's sides, plus 32 so that
 ; it is not below 0 when they meet.
 _FineStart = _FineLeft
 _Gap = _CoarseLeft
 if _FineStart < _Gap then _FineStart = _FineStart + 160
 _FineStart = _FineStart - _Gap
 if _FineStart >= 80 then _FineStart = _FineStart - 160
 _FineStart = _FineStart + 32
 _FineCopiesLeft = _FineCopies
_Fine
 _Gap = _FineStart
 if _FineCopiesLeft{0} then _CoarseCopiesLeft = _CoarseCopies else _CoarseCopiesLeft = 0
_Coarse
 if !_CoarseCopiesLeft{0} || _Gap >= 64 then goto _NextCoarse
 if _Gap + _FineWidth <= 32 || _Gap >= _CoarseWidth + 32 then goto _NextCoarse

 ; Where the two grids do not line up, the places on either side at which they do are both tried.
 _Place = _Gap & (0 - _FineScale)
_Try
 _Shift = _Place - 32
 if _CoarseScale = 2 then _Shift = _Place / 2 - 16
 if _CoarseScale = 4 then _Shift = _Place / 4 - 8
 _Table = 1
 if _CoarseScale = _FineScale * 2 then _Table = (_Place & _FineScale) * 32
 if _Table = 64 then _Table = 32
 if _CoarseScale = _FineScale * 4 then _Table = (_Place & 3) * 32 + 64
 DF1LOW = _Skipped
 DF2LOW = _Above
 gosub _CompareLines
 if _Hit = 1 then return
 if _Place < _Gap then _Place = _Place + _FineScale : goto _Try

_NextCoarse
 _Gap = _Gap - 16
 _CoarseCopiesLeft = _CoarseCopiesLeft / 2
 if _CoarseCopiesLeft > 0 then goto _Coarse
 _FineStart = _FineStart + 16
 _FineCopiesLeft = _FineCopiesLeft / 2
 if _FineCopiesLeft > 0 then goto _Fine

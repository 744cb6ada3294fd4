 ; Draws a disc in slices, from _Slice to just before _LastSlice. Each reaches as far from _Centre as Pythagoras allows.

 dim _Room = temporary
 dim _Reach = temporary

 data _Squares
  0, 1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 225
end

_NextSlice
 if _Slice >= _LastSlice then return
 _Room = _Squares[_Radius] - _Squares[_Distance]

 ; The square root, a bit at a time.
 _Reach = 8
 if _Squares[_Reach] > _Room then _Reach = 0
 _Reach = _Reach + 4
 if _Squares[_Reach] > _Room then _Reach = _Reach - 4
 _Reach = _Reach + 2
 if _Squares[_Reach] > _Room then _Reach = _Reach - 2
 _Reach = _Reach + 1
 if _Squares[_Reach] > _Room then _Reach = _Reach - 1

 _From = _Centre - _Reach
 if _Centre < _Reach || _From < _Least then _From = _Least
 _To = _Centre + _Reach + 1
 if _To > _Most then _To = _Most
 gosub _DrawSlice
 _Slice = _Slice + 1
 goto _NextSlice

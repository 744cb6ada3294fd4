 ; Makes _Phrase the first word of the number in _Detail, and leaves there what remains to be said.
 ; The words are in a row: zero to nineteen, twenty to ninety, one hundred, two hundred.

 if _Detail >= 200 then _Phrase = _Zero + 29 : _Detail = _Detail - 200 : return
 if _Detail >= 100 then _Phrase = _Zero + 28 : _Detail = _Detail - 100 : return
 if _Detail < 20 then _Phrase = _Detail + _Zero : _Detail = 0 : return
 _Phrase = _Zero + 18
_Tens
 _Phrase = _Phrase + 1
 _Detail = _Detail - 10
 if _Detail >= 10 then goto _Tens

 ; Sends the next byte of the phrase at the head of the queue, if the AtariVox is ready for one.
 ; A command's value is taken out along with it, and owed, so that cutting a phrase off never parts the two.

 dim _PhraseLength = temporary

 if !SWCHA{1} then goto _NotReady
 _FramesUnready = 0
 if _Owing then _Byte = _Owed : _Owing = 0 : goto _Send

 gosub _FindWord
 _PhraseLength = _Length
 gosub _Fetch
 _Sent = _Sent + 1
 if !_HasValues then goto _Fetched
 if _Byte < 20 || _Byte > 30 then goto _Fetched
 if _Byte = 27 || _Sent = _PhraseLength then goto _Fetched
 _Owing = 1
 _Sent = _Sent + 1
 if _ValueIsDetail then _Owed = _Detail : _Detail = 0
_Fetched
 if _Sent <> _PhraseLength then goto _Send

 _Sent = 0
 gosub _GoOn
_Send
 gosub _Transmit
 return

_NotReady
 ; Stella is never ready unless it has a real AtariVox to pass the bytes to. After four seconds, phrases are dropped.
 if !_IsAwaited then return
 if _FramesUnready <> 255 then _FramesUnready = _FramesUnready + 1 : return
 _Owing = 0
 _Sent = 0
 gosub _Drop

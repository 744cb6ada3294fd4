  ldx _List ; Point the kernel at a list of row colours, from one of its rows on.
  lda _Row
  asl ; The kernel reads every fourth byte, so four lists are woven into one table.
  asl
  adc _Lows,x
  sta pfcolortable
  lda _Highs,x
  sta pfcolortable + 1
  ldy #_TopRow
  lda (pfcolortable),y
  sta COLUPF
  jmp _Done
  _Tables
_Done

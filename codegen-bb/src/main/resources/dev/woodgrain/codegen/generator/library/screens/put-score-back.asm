  lda _Kept0 ; Put the score back.
  sta score
  lda _Kept1
  sta score + 1
  lda _Kept2
  sta score + 2

; Draws 48 pixels from six pointers, from row _Counter down to row 0. Each write lets out the byte written before it.
; The four that matter may come a cycle late, so one of the pointers may cross a page.
_Line
        ldy _Counter
        lda (temp1),y
        sta WSYNC
        sta.w GRP0              ; 4
        lda (temp3),y           ; 9
    IF _IsShifted
        sta.w GRP1              ; from pixel 60, everything is a cycle later
    ELSE
        sta GRP1                ; 12
    ENDIF
        lda (temp5),y           ; 17
        sta GRP0                ; 20
        lda (_Spare + 4),y      ; 25
        sta _Held               ; 28
        lax (_Spare + 2),y      ; 33
        lda (_Spare),y          ; 38
        ldy _Held               ; 41
        sta GRP1                ; 44
        stx GRP0                ; 47
        sty GRP1                ; 50
        sta GRP0                ; 53
        dec _Counter            ; 58
        bpl _Line               ; 61
        lda #0                  ; 62
        sta GRP0
        sta GRP1
        sta GRP0                ; 71

; What the ARM can be asked to do. Those up to wg_job_scroll have batari Basic's numbers and arguments.
wg_job_frame    = $00
wg_job_vertical_line = $04      ; plus the pen: last row, row, column
wg_job_horizontal_line = $08    ; plus the pen: last column, row, column
wg_job_pixel    = $0C           ; plus the pen: anything, row, column
wg_job_start    = $10
wg_job_collision = $14          ; two players; answers 255 if they touch
wg_job_read     = $18           ; column, row; answers 0 if the pixel is on
wg_job_clear    = $1C           ; the byte to fill with
wg_job_scroll   = $20           ; rows, the first buffer, the one after the last
wg_job_unpack   = $24           ; a pointer, low byte first
wg_job_first_hit = $28

; The playfield registers, by the half of the line that a write is meant for.
PF1L            = $0E
PF2L            = $0F
PF1R            = $0E
PF2R            = $0F

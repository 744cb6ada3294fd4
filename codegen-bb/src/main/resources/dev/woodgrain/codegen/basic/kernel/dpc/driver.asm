; A Harmony cartridge needs its driver in these 3K. Emulators do not run it, but know the cartridge by its name, twice.
        ORG $0400, 0
        .byte "DPC+ DPC+"

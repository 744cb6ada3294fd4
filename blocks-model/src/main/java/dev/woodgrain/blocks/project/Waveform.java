package dev.woodgrain.blocks.project;

/** The distinct sounds that the console makes. Project files keep the constants' names. */
public enum Waveform {
    TONE("pure tone", 4, 2, "A clear, high square wave, for tunes and beeps."),
    LOW_TONE("low tone", 12, 6, "The pure tone at a third of the frequency."),
    BASS("bass", 6, 31, "A round, low note."),
    DEEP_BASS("deep bass", 14, 93, "The bass at a third of the frequency."),
    BUZZ("buzz", 1, 15, "A saw-like note with a hard edge."),
    RUMBLE("rumble", 2, 465, "A slow flutter, like a distant helicopter."),
    ENGINE("engine", 3, 465, "A rough drone, like a motor."),
    REED("reed", 7, 31, "A thin, nasal note."),
    LOW_REED("low reed", 15, 93, "The reed at a third of the frequency."),
    NOISE("noise", 8, 511, "A hiss when high and a roar when low, for shots, drums and explosions."),
    SILENCE("silence", 0, 1, "No tone: only a change of volume is heard, as a click.");

    private final String label;
    private final int audc;
    private final int period;
    private final String description;

    Waveform(String label, int audc, int period, String description) {
        this.label = label;
        this.audc = audc;
        this.period = period;
        this.description = description;
    }

    public String label() {
        return label;
    }

    /** The value for the AUDC register. */
    public int audc() {
        return audc;
    }

    /** After how many ticks of the channel's divider the wave repeats. */
    public int period() {
        return period;
    }

    public String description() {
        return description;
    }

    /** Whether it repeats soon enough to be heard as a note. */
    public boolean hasPitch() {
        return this != SILENCE && period <= DEEP_BASS.period;
    }

    /** The waveform that sounds the same in another range, or else this one. */
    public Waveform twin() {
        return switch (this) {
            case TONE -> LOW_TONE;
            case LOW_TONE -> TONE;
            case BASS -> DEEP_BASS;
            case DEEP_BASS -> BASS;
            case REED -> LOW_REED;
            case LOW_REED -> REED;
            default -> this;
        };
    }
}

package dev.woodgrain.blocks.project;

/** A sound effect, or something to play in a song. */
public record Sound(Id id, String name, Role role, Tone tone, Shaping shaping, InMusic inMusic) implements Asset {
    /** What a sound is for. Project files keep the constants' names. */
    public enum Role {
        EFFECT,
        /** Takes its pitch and its length from a note. */
        INSTRUMENT,
        /** Keeps its own pitch in a song, and lasts no longer than it does alone. */
        PERCUSSION
    }

    /** Among which waveforms an instrument finds the pitch nearest to a note. Project files keep the names. */
    public enum Reach {
        OWN,
        TWIN,
        ANY
    }

    /**
     * How the sound behaves in a song.
     *
     * @param priority of two notes on one channel, that of the higher is heard
     * @param colour of its notes in the editor, as a TIA colour
     */
    public record InMusic(int priority, int colour, Reach reach) {
        public static final int HIGHEST_PRIORITY = 5;
        public static final InMusic USUAL = new InMusic(1, 0x98, Reach.TWIN);

        public InMusic withPriority(int changed) {
            return new InMusic(changed, colour, reach);
        }

        public InMusic withColour(int changed) {
            return new InMusic(priority, changed, reach);
        }

        public InMusic withReach(Reach changed) {
            return new InMusic(priority, colour, changed);
        }
    }

    @Override
    public Sound as(Id otherId, String otherName) {
        return new Sound(otherId, otherName, role, tone, shaping, inMusic);
    }

    public boolean isForMusic() {
        return role != Role.EFFECT;
    }

    public Sound withRole(Role changed) {
        return new Sound(id, name, changed, tone, shaping, inMusic);
    }

    public Sound withTone(Tone changed) {
        return new Sound(id, name, role, changed, shaping, inMusic);
    }

    public Sound withShaping(Shaping changed) {
        return new Sound(id, name, role, tone, changed, inMusic);
    }

    public Sound withInMusic(InMusic changed) {
        return new Sound(id, name, role, tone, shaping, changed);
    }
}

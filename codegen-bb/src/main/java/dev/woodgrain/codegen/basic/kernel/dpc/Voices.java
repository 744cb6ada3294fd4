package dev.woodgrain.codegen.basic.kernel.dpc;

import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.Words;
import java.util.List;
import java.util.stream.IntStream;

/** Notes and waveforms for the cartridge's three voices. The kernel does not play them, but people's assembly may. */
final class Voices {
    private static final List<String> SCALE = List.of("C", "Cs", "D", "Ds", "E", "F", "Fs", "G", "Gs", "A", "As", "B");
    private static final int NOTES = 88;
    private static final int NOTE_TABLE_BYTES = 1024;
    private static final double LOWEST_HERTZ = 27.5;
    private static final int STEPS_A_SECOND = 20_000;

    private static final int SAMPLES = 32;

    /** Three voices at this height add up to the TIA's loudest. */
    private static final int LOUDEST = 5;

    /** The waveforms by number, which is their place in display RAM. */
    private static final List<String> WAVEFORMS = List.of(
            "",
            "",
            "",
            "",
            "SOUND_OFF",
            "SINE_WAVE",
            "",
            "TRIANGLE_WAVE",
            "SAWTOOTH_WAVE",
            "SQUARE_WAVE_VOL5",
            "SQUARE_WAVE_VOL4",
            "SQUARE_WAVE_VOL3",
            "NOISE_WAVE");

    private Voices() {}

    static boolean areUsed(Words words) {
        return words.mentions("AMPLITUDE");
    }

    /** Names such as {@code C4s} would crowd out people's own, so they exist only where they are needed. */
    static void writeNames(Words words, AssemblyText out) {
        for (int note = 1; note <= NOTES; note++) {
            int fromC = note + SCALE.indexOf("A") - 1;
            String step = SCALE.get(fromC % SCALE.size());
            defineIfNeeded(step.charAt(0) + "" + fromC / SCALE.size() + step.substring(1), note, words, out);
        }
        WAVEFORMS.forEach(name -> defineIfNeeded(name, WAVEFORMS.indexOf(name), words, out));
    }

    /** Fills the note table: how far each note moves a voice in one step, of the 2^32 of a whole wave. */
    static void writeNotes(Words words, AssemblyText out) {
        int notes = areUsed(words) ? NOTES : 0;
        out.instruction(".long 0");
        for (int note = 0; note < notes; note++) {
            out.instruction(".long " + Math.round(LOWEST_HERTZ * StrictMath.pow(2, 32 + note / 12.0) / STEPS_A_SECOND));
        }
        out.instruction("ds " + (NOTE_TABLE_BYTES - Integer.BYTES * (notes + 1)) + ", 0");
    }

    static List<String> waveforms() {
        return WAVEFORMS.stream()
                .flatMap(name -> IntStream.range(0, SAMPLES).mapToObj(i -> AssemblyText.hex(sample(name, i))))
                .toList();
    }

    private static int sample(String waveform, int i) {
        return switch (waveform) {
            case "SINE_WAVE" -> (int) Math.round(LOUDEST * (1 + StrictMath.sin(2 * Math.PI * i / SAMPLES)) / 2);
            case "TRIANGLE_WAVE" -> Math.min(i, SAMPLES - 1 - i) * (LOUDEST + 1) * 2 / SAMPLES;
            case "SAWTOOTH_WAVE" -> i * (LOUDEST + 1) / SAMPLES;
            case "SQUARE_WAVE_VOL5", "SQUARE_WAVE_VOL4", "SQUARE_WAVE_VOL3" ->
                i < SAMPLES / 2 ? 0 : waveform.charAt(waveform.length() - 1) - '0';
            case "NOISE_WAVE" -> i * i * i % 37 % (LOUDEST + 1);
            default -> 0;
        };
    }

    private static void defineIfNeeded(String name, int value, Words words, AssemblyText out) {
        if (words.needs(name)) {
            out.define(name, String.valueOf(value));
        }
    }
}

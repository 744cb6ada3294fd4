package dev.woodgrain.codegen.generator.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.blocks.sound.Moment;
import dev.woodgrain.blocks.sound.Performance.Beat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Some frames of one channel at one pitch: a note, a rest, or a piece of a note that bends or is long.
 *
 * @param onset the instrument whose note starts with it
 * @param shape its volume in each frame, up to the last change
 */
record Stroke(Waveform waveform, int pitch, Optional<Id> onset, int frames, List<Integer> shape) {
    private static final int LONGEST = 255;

    /** A volume that has stood for so many frames is cheaper as the end of one stroke than as the middle of one. */
    private static final int LONG_HOLD = 6;

    static List<Stroke> cut(List<Beat> beats) {
        List<Stroke> strokes = new ArrayList<>();
        int start = 0;
        int lastChange = 0;
        for (int frame = 1; frame <= beats.size(); frame++) {
            Moment before = heard(beats.get(frame - 1));
            Moment now = frame < beats.size() ? heard(beats.get(frame)) : before;
            boolean changes = now.volume() != before.volume();
            if (frame == beats.size()
                    || frame - start == LONGEST
                    || beats.get(frame).onset().isPresent()
                    || now.waveform() != before.waveform()
                    || now.pitch() != before.pitch()
                    || (changes && frame - lastChange >= LONG_HOLD)) {
                strokes.add(of(beats.subList(start, lastChange + 1), frame - start));
                start = frame;
                lastChange = frame;
            } else if (changes) {
                lastChange = frame;
            }
        }
        return strokes;
    }

    boolean isSilent() {
        return shape.equals(List.of(0));
    }

    private static Stroke of(List<Beat> changing, int frames) {
        Moment first = heard(changing.get(0));
        return new Stroke(
                first.waveform(),
                first.pitch(),
                changing.get(0).onset(),
                frames,
                changing.stream().map(beat -> beat.moment().volume()).toList());
    }

    /** All silences are alike. */
    private static Moment heard(Beat beat) {
        return beat.moment().volume() == 0 ? Moment.SILENT : beat.moment();
    }
}

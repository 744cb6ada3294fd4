package dev.woodgrain.ide.pixel;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The pictures that came of a file, all of one size.
 *
 * @param durations of each in television frames, or none if the file does not say
 */
public record Imported(List<Drawing> frames, List<Integer> durations) {
    public List<Frame> timed() {
        return IntStream.range(0, frames.size())
                .mapToObj(index ->
                        new Frame(frames.get(index), durations.isEmpty() ? Frame.USUAL_DURATION : durations.get(index)))
                .toList();
    }
}

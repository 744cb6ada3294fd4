package dev.woodgrain.ide.play;

import dev.woodgrain.ide.debug.Geometry;
import dev.woodgrain.ide.debug.Restart;
import dev.woodgrain.ide.debug.Sight;
import java.util.List;
import java.util.Optional;

/**
 * How a play stands, as of one picture.
 *
 * @param firstFrame the earliest that can be gone back to
 * @param lastFrame the latest that has been played
 * @param restart why an edit has just started the game again
 * @param sight empty, like the geometry, for a ROM that was not built from the document
 */
public record Status(
        long firstFrame,
        long frame,
        long lastFrame,
        Optional<Restart> restart,
        Optional<Sight> sight,
        Optional<Geometry> geometry,
        List<Geometry.Box> boxes) {}

package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.layout.Spot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What is drawn over the blocks.
 *
 * @param found the blocks that a search found, or the collapsed ones that hide them
 * @param socket the socket that a carried value would go into
 */
public record Decorations(
        Set<Id> selected,
        Optional<Spot> cursor,
        Set<Id> found,
        Map<Id, List<Problem>> problems,
        Optional<Place.InSocket> socket) {}

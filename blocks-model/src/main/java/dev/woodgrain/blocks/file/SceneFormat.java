package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Scene;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** A scene in the file. */
final class SceneFormat implements AssetFormat<Scene> {

    @Override
    public List<String> keys() {
        return List.of("playfield", "playfieldColour", "background", "sprites");
    }

    @Override
    public Scene read(Id id, String name, Entry entry) {
        List<Actor> actors = entry.get("sprites").list(SceneFormat::actor);
        entry.get("sprites")
                .require(
                        actors.stream().map(Actor::part).distinct().count() == actors.size(),
                        "should have each sprite only once");
        return new Scene(
                id,
                name,
                entry.get("playfield").optionalId(),
                Pictures.readOptionalColour(entry.get("playfieldColour")),
                Pictures.readOptionalColour(entry.get("background")),
                actors);
    }

    @Override
    public void write(Scene scene, ObjectNode json) {
        scene.playfield().ifPresent(playfield -> json.put("playfield", playfield.value()));
        scene.playfieldColour().ifPresent(colour -> json.put("playfieldColour", colour));
        scene.background().ifPresent(colour -> json.put("background", colour));
        ArrayNode sprites = json.putArray("sprites");
        scene.actors().forEach(actor -> write(actor, sprites.addObject()));
    }

    private static void write(Actor actor, ObjectNode json) {
        json.put("sprite", Entry.wordFor(actor.part())).put("x", actor.x()).put("y", actor.y());
        actor.animation().ifPresent(animation -> json.put("animation", animation.value()));
        actor.colour().ifPresent(colour -> json.put("colour", colour));
        actor.size().ifPresent(size -> json.put("size", size));
        new Unusual(json)
                .number("height", actor.height(), Actor.USUAL_HEIGHT)
                .mark("hidden", actor.hidden())
                .mark("paused", actor.paused())
                .mark("flipped", actor.flipped());
    }

    private static Actor actor(Entry entry) {
        entry.allowOnly("sprite", "x", "y", "animation", "colour", "size", "height", "hidden", "paused", "flipped");
        Actor.Part part = entry.get("sprite").choice(Actor.Part.class);
        OptionalInt size = entry.get("size")
                .optionalNumber(0, part.isPlayer() ? Actor.LAST_SIZE_CODE : Collections.max(Actor.SHOT_WIDTHS));
        entry.get("size")
                .require(part.isPlayer() || Actor.SHOT_WIDTHS.contains(size.orElse(1)), "should be 1, 2, 4 or 8");
        return new Actor(
                part,
                entry.get("x").number(0, Actor.SCREEN_WIDTH - 1),
                entry.get("y").number(0, Actor.MOST_LINES),
                entry.get("hidden").isTrue(),
                Pictures.readOptionalColour(entry.get("colour")),
                size,
                entry.get("animation").optionalId(),
                entry.get("paused").isTrue(),
                entry.get("flipped").isTrue(),
                entry.get("height").numberOr(Actor.USUAL_HEIGHT, 1, Actor.MOST_LINES));
    }
}

package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Complaint;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The ordinary blocks that do what a scene says. They all take the id of the block that sets the scene. */
public final class SceneScript {
    private final Project project;
    private final Staging staging;
    private final Id id;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Complaint> complaints = new ArrayList<>();
    private final String name;

    public SceneScript(Scene scene, Project project, Id id) {
        this.project = project;
        this.id = id;
        staging = new Staging(project);
        name = "The scene “" + scene.name() + "”";
        scene.playfield()
                .filter(playfield -> exists(playfield, Playfield.class, "its playfield"))
                .ifPresent(playfield -> add(PlayfieldBlocks.SHOW, Map.of(PlayfieldBlocks.PLAYFIELD, playfield)));
        scene.playfieldColour().ifPresent(colour -> colour(PlayfieldBlocks.Layer.PLAYFIELD, colour));
        scene.background().ifPresent(colour -> colour(PlayfieldBlocks.Layer.BACKGROUND, colour));
        scene.actors().forEach(this::actor);
    }

    public List<Block> blocks() {
        return List.copyOf(blocks);
    }

    /** What had to be left out. */
    public List<Complaint> complaints() {
        return List.copyOf(complaints);
    }

    private void colour(PlayfieldBlocks.Layer layer, int colour) {
        add(
                PlayfieldBlocks.SET_COLOUR,
                Map.of(PlayfieldBlocks.LAYER, layer, PlayfieldBlocks.COLOUR, Numerals.hex(colour)));
    }

    private void actor(Actor actor) {
        Sprite sprite = Staging.spriteOf(actor.part());
        if (!staging.has(actor.part())) {
            complaints.add(new Complaint(
                    name + " has " + sprite.label() + ", which only DPC+ can draw, so that is left out.",
                    "Take it out on the Scene tab, or switch the game to DPC+."));
        } else if (sprite.isPlayer()) {
            player(sprite, actor);
        } else {
            shot(sprite, actor);
        }
    }

    private void player(Sprite sprite, Actor actor) {
        BiConsumer<BlockType, Map<Field, Object>> add = adderFor(PlayerBlocks.PLAYER, sprite);
        actor.animation()
                .filter(animation -> exists(animation, Animation.class, "the animation of " + sprite.label()))
                .ifPresent(animation -> {
                    add.accept(PlayerBlocks.SET_ANIMATION, Map.of(PlayerBlocks.ANIMATION, animation));
                    Option playback = actor.paused() ? PlayerBlocks.Playback.PAUSE : PlayerBlocks.Playback.PLAY;
                    add.accept(PlayerBlocks.PLAY_OR_PAUSE, Map.of(PlayerBlocks.PLAYBACK, playback));
                });
        actor.size()
                .ifPresent(code ->
                        add.accept(PlayerBlocks.SET_SIZE, Map.of(PlayerBlocks.SIZE, PlayerBlocks.Size.ofCode(code))));
        actor.colour()
                .ifPresent(colour -> add.accept(
                        PlayerBlocks.SET,
                        Map.of(
                                PlayerBlocks.SETTABLE,
                                PlayerBlocks.Property.COLOUR,
                                PlayerBlocks.COLOUR,
                                Numerals.hex(colour))));
        add.accept(PlayerBlocks.SET_TRAIT, trait(PlayerBlocks.Trait.FLIPPED, actor.flipped()));
        add.accept(PlayerBlocks.SET_TRAIT, trait(PlayerBlocks.Trait.VISIBLE, !actor.hidden()));
        add.accept(PlayerBlocks.PLACE, Map.of(PlayerBlocks.X, staging.xOf(actor), PlayerBlocks.Y, staging.yOf(actor)));
    }

    private void shot(Sprite sprite, Actor actor) {
        BiConsumer<BlockType, Map<Field, Object>> add = adderFor(MissileBlocks.SHOT, sprite);
        int height = actor.hidden() ? 0 : staging.heightOf(actor) / staging.step();
        add.accept(MissileBlocks.SET, property(MissileBlocks.Property.HEIGHT, MissileBlocks.VALUE, height));
        actor.size()
                .ifPresent(width -> add.accept(
                        MissileBlocks.SET, property(MissileBlocks.Property.WIDTH, MissileBlocks.VALUE, width)));
        if (actor.colour().isPresent() && staging.hasOwnColour(actor.part())) {
            String colour = Numerals.hex(actor.colour().getAsInt());
            add.accept(MissileBlocks.SET, property(MissileBlocks.Property.COLOUR, MissileBlocks.COLOUR, colour));
        }
        add.accept(
                MissileBlocks.PLACE, Map.of(MissileBlocks.X, staging.xOf(actor), MissileBlocks.Y, staging.yOf(actor)));
    }

    private static Map<Field, Object> trait(PlayerBlocks.Trait trait, boolean holds) {
        return Map.of(PlayerBlocks.TRAIT, trait, PlayerBlocks.TRUTH, holds);
    }

    private static Map<Field, Object> property(MissileBlocks.Property property, Field socket, Object value) {
        return Map.of(MissileBlocks.PROPERTY, property, socket, value);
    }

    private BiConsumer<BlockType, Map<Field, Object>> adderFor(Field dropdown, Sprite sprite) {
        return (type, fields) -> {
            Map<Field, Object> all = new HashMap<>(fields);
            all.put(dropdown, sprite);
            add(type, all);
        };
    }

    private void add(BlockType type, Map<Field, Object> fields) {
        Map<String, String> stored = new HashMap<>();
        fields.forEach((field, value) ->
                stored.put(field.key(), value instanceof Option option ? option.stored() : value.toString()));
        blocks.add(new Block(id, type.id(), stored, Map.of(), Map.of(), Block.Marks.NONE));
    }

    private boolean exists(Id asset, Class<? extends Asset> kind, String what) {
        boolean exists =
                project.assets(kind).stream().anyMatch(other -> other.id().equals(asset));
        if (!exists) {
            complaints.add(new Complaint(name + " has lost " + what + ".", "Pick another on the Scene tab."));
        }
        return exists;
    }
}

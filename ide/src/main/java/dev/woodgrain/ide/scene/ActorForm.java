package dev.woodgrain.ide.scene;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The place and the look of the actor that is picked. */
final class ActorForm extends VBox {
    private static final int LAST_BYTE = 255;

    private final Editing<Scene> editing;
    private final ObjectProperty<Optional<Part>> picked;
    private final Setting<Actor> actor;

    ActorForm(Editing<Scene> editing, ObjectProperty<Optional<Part>> picked, Runnable remove) {
        this.editing = editing;
        this.picked = picked;
        actor = Setting.of(
                Bindings.createObjectBinding(this::current, editing.value(), editing.project(), picked),
                (name, change) -> {
                    if (picked.get().flatMap(editing.get()::actor).isPresent()) {
                        editing.change(name, scene -> scene.with(staging().settled(change.apply(current()))));
                    }
                });
        Setting<Integer> x = counted(Staging::xOf, (old, by) -> old.moved(by, 0));
        Setting<Integer> y = counted(Staging::yOf, (old, by) -> old.moved(0, linesIn(by, old)));
        Setting<Integer> height = counted(
                (staging, any) -> staging.heightOf(any) / staging.step(),
                (old, by) ->
                        old.with(draft -> draft.height = Math.max(1, staging().heightOf(old) + linesIn(by, old))));
        Node playerLook = Parts.column(
                Fields.asset(
                        "scene.animation",
                        field(Actor::animation, (draft, id) -> draft.animation = id),
                        editing.project(),
                        Animation.class),
                size(
                        "scene.size",
                        IntStream.rangeClosed(0, Actor.LAST_SIZE_CODE).boxed().toList(),
                        code -> PlayerBlocks.Size.ofCode(code).label()),
                Fields.tick("scene.flipped", field(Actor::flipped, (draft, is) -> draft.flipped = is)),
                Parts.shownWhile(
                        actor.value().map(any -> any.animation().isPresent()),
                        Fields.tick("scene.paused", field(Actor::paused, (draft, is) -> draft.paused = is))));
        Node shotLook = Parts.column(
                size("scene.width", Actor.SHOT_WIDTHS, width -> Words.of("scene.pixels", width)),
                Fields.number(
                        "scene.height",
                        height,
                        () -> 1,
                        () -> staging().lines() / staging().step()));
        getChildren()
                .addAll(
                        new HBox(
                                Fields.choice(
                                        "scene.part",
                                        Setting.of(actor.value().map(Actor::part), this::recast),
                                        this::parts,
                                        part -> Staging.spriteOf(part).label()),
                                Parts.spring(),
                                Parts.tool("scene.remove", Action.DELETE.icon(), remove)),
                        new HBox(Fields.number("scene.x", x, 0, LAST_BYTE), Fields.number("scene.y", y, 0, LAST_BYTE)),
                        Parts.shownWhile(actor.value().map(any -> any.part().isPlayer()), playerLook),
                        Parts.shownWhile(actor.value().map(any -> !any.part().isPlayer()), shotLook),
                        Fields.tick("scene.hidden", field(Actor::hidden, (draft, is) -> draft.hidden = is)),
                        Parts.shownWhile(
                                Bindings.createBooleanBinding(this::offersColour, actor.value(), editing.project()),
                                SceneEditor.optionalColour(
                                        "scene.colour",
                                        field(Actor::colour, (draft, colour) -> draft.colour = colour))),
                        Parts.note(Bindings.createStringBinding(this::whyNoColour, actor.value(), editing.project())));
        getStyleClass().addAll("form-column", "actor-form");
    }

    /** With none picked, the form is hidden and this is a stand-in. */
    private Actor current() {
        return staging().settled(picked.get().flatMap(editing.get()::actor).orElse(Actor.at(Part.BALL, 0, 0)));
    }

    private <T> Setting<T> field(Function<Actor, T> reader, BiConsumer<Actor.Draft, T> writer) {
        return actor.part(reader, (old, value) -> old.with(draft -> writer.accept(draft, value)));
    }

    /** A number as blocks count it, which depends on the kernel and the animation as well as on the actor. */
    private Setting<Integer> counted(
            BiFunction<Staging, Actor, Integer> reader, BiFunction<Actor, Integer, Actor> changeBy) {
        ObservableValue<Integer> number = Bindings.createObjectBinding(
                () -> reader.apply(staging(), current()), actor.value(), editing.project());
        return Setting.of(
                number,
                (name, change) -> actor.change(
                        name, old -> changeBy.apply(old, change.apply(number.getValue()) - number.getValue())));
    }

    /** Some steps of y as scanlines, and far enough for the actor to reach its next place. */
    private int linesIn(int steps, Actor any) {
        return Integer.signum(steps)
                * Math.max(Math.abs(steps) * staging().step(), staging().pitchOf(any.part()));
    }

    private Node size(String key, List<Integer> sizes, IntFunction<String> label) {
        return Fields.choice(
                key,
                field(Actor::size, (draft, size) -> draft.size = size),
                () -> Stream.concat(
                                Stream.of(OptionalInt.empty()), sizes.stream().map(OptionalInt::of))
                        .toList(),
                size -> sizes.contains(size.orElse(-1)) ? label.apply(size.getAsInt()) : Words.of("scene.as-it-is"));
    }

    private List<Part> parts() {
        return Stream.of(Part.values())
                .filter(part -> staging().has(part)
                        && part.isPlayer() == current().part().isPlayer())
                .toList();
    }

    /** If another actor has the part, the two swap. */
    private void recast(String editName, UnaryOperator<Part> change) {
        Actor old = current();
        Part part = change.apply(old.part());
        editing.change(
                editName,
                scene -> scene.actor(part)
                        .map(other -> scene.with(other.with(draft -> draft.part = old.part())))
                        .orElse(scene.without(old.part()))
                        .with(old.with(draft -> draft.part = part)));
        picked.set(Optional.of(part));
    }

    /** A player's colour is built even if its animation hides it, so one that is set can always be taken off. */
    private boolean offersColour() {
        return whyNoColour().isEmpty()
                || (current().part().isPlayer() && current().colour().isPresent());
    }

    private String whyNoColour() {
        Actor any = current();
        if (!staging().hasOwnColour(any.part())) {
            return Words.of(any.part() == Part.BALL ? "scene.colour.ball" : "scene.colour.missile");
        }
        return staging().animationOf(any).filter(Animation::hasRowColours).isPresent()
                ? Words.of("scene.colour.rows")
                : "";
    }

    private Staging staging() {
        return new Staging(editing.project().getValue());
    }
}

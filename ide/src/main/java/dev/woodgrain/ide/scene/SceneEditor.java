package dev.woodgrain.ide.scene;

import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.form.ColourButton;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.theme.StyleSheets;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The stage, with the scene's own settings above it, the tray below it, and the picked actor's look beside it. */
final class SceneEditor extends BorderPane {
    private static final int FIRST_COLOUR = 0x86;

    private final Editing<Scene> editing;
    private final ObjectProperty<Optional<Part>> picked = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty trouble = new SimpleStringProperty("");
    private final SideBuilder builder;

    SceneEditor(Editing<Scene> editing) {
        this.editing = editing;
        builder = new SideBuilder(editing.place().document());
        Stage stage = new Stage(editing, picked);
        VBox.setVgrow(stage, Priority.ALWAYS);
        ObservableValue<Boolean> hasPicked = Bindings.createBooleanBinding(
                () -> picked.get().flatMap(editing.get()::actor).isPresent(), picked, editing.value());
        setTop(Parts.styled(
                Parts.row(
                        Fields.asset(
                                "scene.playfield",
                                editing.part(Scene::playfield, Scene::withPlayfield),
                                editing.project(),
                                Playfield.class),
                        optionalColour(
                                "scene.playfield-colour",
                                editing.part(Scene::playfieldColour, Scene::withPlayfieldColour)),
                        optionalColour("scene.background", editing.part(Scene::background, Scene::withBackground))),
                "form-bar"));
        VBox middle = new VBox(stage, Parts.identify(Parts.complaint(unlisted()), "scene.trouble"));
        middle.setMinSize(0, 0);
        setCenter(middle);
        setBottom(Parts.styled(new StackPane(new Tray(editing, stage)), "form-strip"));
        setRight(Parts.styled(
                Parts.page(
                        Parts.shownWhile(hasPicked, new ActorForm(editing, picked, this::remove)),
                        Parts.note(hasPicked.map(has -> has ? "" : Words.of("scene.hint"))),
                        Parts.shownWhile(hasPicked.map(has -> !has), cast())),
                "actor-page"));
        getStylesheets().add(StyleSheets.beside(SceneEditor.class, "scene"));
        editing.place().actions().handle(Action.DELETE, stage.focusedProperty(), this::remove);
        editing.onSwitch(() -> picked.set(Optional.empty()));
        List.of(editing.value(), editing.project()).forEach(part -> part.subscribe(now -> findTrouble()));
    }

    /** A colour that is set only while its box is ticked. */
    static Node optionalColour(String key, Setting<OptionalInt> colour) {
        Setting<Boolean> isSet = colour.part(
                OptionalInt::isPresent, (old, set) -> set ? OptionalInt.of(FIRST_COLOUR) : OptionalInt.empty());
        ColourButton button = new ColourButton(
                colour.value().map(any -> any.orElse(0)),
                chosen -> colour.set(Words.of("edit.setting", Words.of(key)), OptionalInt.of(chosen)));
        return Parts.styled(
                new HBox(
                        Fields.tick(key, isSet),
                        Parts.shownWhile(isSet.value(), Parts.identify(button, key + ".value"))),
                "optional-colour");
    }

    /** The way to an actor that lies under another, or that this kernel cannot show. */
    private Node cast() {
        FlowPane links = new FlowPane();
        editing.value()
                .map(scene -> scene.actors().stream().map(Actor::part).toList())
                .subscribe(parts -> links.getChildren()
                        .setAll(parts.stream().map(this::link).toList()));
        return Parts.styled(links, "cast");
    }

    private Node link(Part part) {
        Button link = Parts.styled(new Button(Staging.spriteOf(part).label()), "form-button");
        link.setOnAction(event -> picked.set(Optional.of(part)));
        return link;
    }

    private void remove() {
        picked.get()
                .ifPresent(part -> editing.change(
                        Words.of("edit.delete-name", Staging.spriteOf(part).label()), scene -> scene.without(part)));
    }

    /** What the game's own problems already say is not said twice. */
    private ObservableValue<String> unlisted() {
        ObservableValue<Map<Id, List<Problem>>> listed =
                editing.place().document().problemsByBlock();
        return Bindings.createStringBinding(
                () -> listed.getValue().values().stream()
                                .flatMap(List::stream)
                                .map(Problem::message)
                                .anyMatch(trouble.get()::equals)
                        ? ""
                        : trouble.get(),
                trouble,
                listed);
    }

    /** Builds the scene alone, to learn at once what the kernel cannot do of it. */
    private void findTrouble() {
        Project project = editing.project().getValue();
        if (project.assets().contains(editing.get())) {
            builder.build(
                    Trial.game(project, new Scenes().trial(editing.get(), project)),
                    build -> trouble.set(build.diagnostics().stream()
                            .map(Problem::of)
                            .map(Problem::message)
                            .findFirst()
                            .orElse("")));
        }
    }
}

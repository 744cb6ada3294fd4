package dev.woodgrain.ide.form;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * Controls for settings, each under its caption. A control's key names its caption in the bundle, its tooltip if the
 * key with {@code .help} is there, and its id: {@code sprites.height} has {@code #sprites-height}.
 */
public final class Fields {
    private Fields() {}

    public static Region number(String key, Setting<Integer> setting, int least, int most) {
        return number(key, setting, () -> least, () -> most);
    }

    /** A number whose limits depend on other things. */
    public static Region number(String key, Setting<Integer> setting, IntSupplier least, IntSupplier most) {
        Stepper stepper = new Stepper(setting.value(), least, most, number -> setting.set(editName(key), number));
        Parts.identify(stepper.box(), key);
        return captioned(key, stepper);
    }

    /** A line of text, which is taken on Enter or when the user turns to something else. */
    public static Region text(String key, Setting<String> setting) {
        return captioned(
                key, Parts.identify(new TypedText(setting.value(), text -> setting.set(editName(key), text)), key));
    }

    /** A tick box, with its caption beside it. */
    public static CheckBox tick(String key, Setting<Boolean> setting) {
        CheckBox box = Parts.identify(new CheckBox(Words.of(key)), key);
        setting.value().subscribe(box::setSelected);
        box.setOnAction(event -> {
            setting.set(editName(key), box.isSelected());
            box.setSelected(setting.get());
        });
        Parts.explain(box, key);
        return box;
    }

    /** A few choices side by side. Each button's id is the control's, then its place from 0: {@code #text-align-2}. */
    public static <T> Region segments(String key, Setting<T> setting, List<T> choices, Function<T, String> label) {
        return segments(key, setting, choices, label, choice -> new SimpleBooleanProperty(true));
    }

    /** The same, of which some cannot always be chosen. */
    public static <T> Region segments(
            String key,
            Setting<T> setting,
            List<T> choices,
            Function<T, String> label,
            Function<T, ObservableValue<Boolean>> isAllowed) {
        HBox buttons = Parts.identify(new HBox(), key);
        buttons.getStyleClass().add("segments");
        for (T choice : choices) {
            ToggleButton button = new ToggleButton(label.apply(choice));
            button.setId(buttons.getId() + "-" + choices.indexOf(choice));
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.disableProperty().bind(isAllowed.apply(choice).map(is -> !is));
            setting.value().subscribe(now -> button.setSelected(now.equals(choice)));
            button.setOnAction(event -> {
                setting.set(editName(key), choice);
                button.setSelected(setting.get().equals(choice));
            });
            buttons.getChildren().add(button);
        }
        return captioned(key, buttons);
    }

    /** A dropdown. It asks for its choices each time that it opens. */
    public static <T> Region choice(
            String key, Setting<T> setting, Supplier<List<T>> choices, Function<T, String> label) {
        return captioned(key, dropdown(key, setting, choices, label));
    }

    /** A dropdown of assets with their thumbnails, after a line for none, whose words are under {@code KEY.none}. */
    public static Region asset(
            String key, Setting<Optional<Id>> setting, ObservableValue<Project> project, Class<? extends Asset> kind) {
        Function<Optional<Id>, Optional<? extends Asset>> find =
                id -> id.flatMap(wanted -> AssetEdits.find(project.getValue(), wanted, kind));
        Dropdown<Optional<Id>> dropdown = dropdown(
                key,
                setting,
                () -> Stream.concat(
                                Stream.of(Optional.<Id>empty()),
                                project.getValue().assets(kind).stream().map(asset -> Optional.of(asset.id())))
                        .toList(),
                id -> find.apply(id)
                        .map(Asset::name)
                        .orElseGet(() -> Words.of(id.isEmpty() ? key + ".none" : "form.gone")));
        dropdown.illustrateWith(id -> find.apply(id).flatMap(Asset::thumbnail));
        project.subscribe(dropdown::refresh);
        return captioned(key, dropdown);
    }

    /** A swatch that opens the console's palette. */
    public static Region colour(String key, Setting<Integer> setting) {
        return captioned(
                key,
                Parts.identify(new ColourButton(setting.value(), colour -> setting.set(editName(key), colour)), key));
    }

    /** Any control under a caption. */
    public static Region captioned(String key, Node control) {
        Label caption = new Label(Words.of(key));
        caption.setLabelFor(control);
        caption.getStyleClass().add("field-caption");
        VBox field = new VBox(caption, control);
        field.setFillWidth(control instanceof TextInputControl);
        field.getStyleClass().add("field");
        Parts.explain(field, key);
        return field;
    }

    private static <T> Dropdown<T> dropdown(
            String key, Setting<T> setting, Supplier<List<T>> choices, Function<T, String> label) {
        return Parts.identify(
                new Dropdown<>(setting.value(), choices, label, choice -> setting.set(editName(key), choice)), key);
    }

    private static String editName(String key) {
        return Words.of("edit.setting", Words.of(key));
    }
}

package dev.woodgrain.ide.form;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.document.Document;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;

/** A part of the project that a control shows and changes. Each change is one step in the undo history. */
public interface Setting<T> {
    ObservableValue<T> value();

    /** Takes the name that the Edit menu shows after "Undo". */
    void change(String editName, UnaryOperator<T> change);

    /** The whole project, from which {@link #part} leads to the rest. */
    static Setting<Project> of(Document document) {
        return of(document.projectProperty(), (name, change) -> document.apply(new Edit(name, change)));
    }

    /** Something of the view's own, which is no part of the project or of its history. */
    static <T> Setting<T> of(Property<T> property) {
        return of(property, (name, change) -> property.setValue(change.apply(property.getValue())));
    }

    static <T> Setting<T> of(ObservableValue<T> value, BiConsumer<String, UnaryOperator<T>> changer) {
        return new Setting<>() {
            @Override
            public ObservableValue<T> value() {
                return value;
            }

            @Override
            public void change(String editName, UnaryOperator<T> change) {
                changer.accept(editName, change);
            }
        };
    }

    default T get() {
        return value().getValue();
    }

    default void set(String editName, T changed) {
        change(editName, old -> changed);
    }

    /** As in {@code part(Project::options, Project::withOptions)}. The reader must cope with any value of the whole. */
    default <P> Setting<P> part(Function<T, P> reader, BiFunction<T, P, T> writer) {
        return of(
                value().map(reader),
                (name, change) -> change(name, whole -> writer.apply(whole, change.apply(reader.apply(whole)))));
    }
}

package dev.woodgrain.ide.settings;

import dev.woodgrain.blocks.file.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The user's preferences, each a property that its one owner asks for. None is worth an error: a value that is
 * missing or damaged is its default, and a file that cannot be written is tried again later.
 */
public final class Settings {
    private final Path file;
    private final Properties values = new Properties();
    private boolean changed;

    public Settings(Path folder) {
        file = folder.resolve("settings.properties");
        try {
            values.load(new ByteArrayInputStream(Files.readAllBytes(file)));
        } catch (IOException | IllegalArgumentException firstStartOrDamaged) {
            values.clear();
        }
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public void put(String key, String value) {
        changed |= !value.equals(values.setProperty(key, value));
    }

    public BooleanProperty flag(String key, boolean otherwise) {
        return kept(
                key,
                new SimpleBooleanProperty(text(key).map(Boolean::parseBoolean).orElse(otherwise)));
    }

    public DoubleProperty number(String key, double otherwise) {
        Optional<String> stored = text(key).filter(text -> text.matches("-?\\d{1,6}(\\.\\d+)?"));
        return kept(
                key, new SimpleDoubleProperty(stored.map(Double::parseDouble).orElse(otherwise)));
    }

    public <E extends Enum<E>> ObjectProperty<E> choice(String key, E otherwise) {
        E stored = Stream.of(otherwise.getDeclaringClass().getEnumConstants())
                .filter(constant -> text(key).equals(Optional.of(constant.name())))
                .findFirst()
                .orElse(otherwise);
        return kept(key, new SimpleObjectProperty<>(stored));
    }

    /** Writes the file, if anything has changed. */
    public void store() {
        if (!changed) {
            return;
        }
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            values.store(bytes, null);
            Files.createDirectories(file.getParent());
            AtomicFile.write(file, bytes.toByteArray());
            changed = false;
        } catch (IOException tryAgainLater) {
            changed = true;
        }
    }

    private <T, P extends Property<T>> P kept(String key, P property) {
        property.addListener((observed, before, now) -> put(key, String.valueOf(now)));
        return property;
    }
}

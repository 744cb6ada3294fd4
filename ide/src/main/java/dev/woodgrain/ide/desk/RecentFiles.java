package dev.woodgrain.ide.desk;

import dev.woodgrain.ide.settings.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games last opened or saved, the latest first. */
final class RecentFiles {
    private static final int MOST = 10;

    private final Settings settings;

    RecentFiles(Settings settings) {
        this.settings = settings;
    }

    List<Path> all() {
        try {
            return IntStream.range(0, MOST)
                    .mapToObj(place -> settings.text("recent." + place))
                    .flatMap(Optional::stream)
                    .map(Path::of)
                    .toList();
        } catch (InvalidPathException damaged) {
            return List.of();
        }
    }

    void add(Path file) {
        List<Path> files = Stream.concat(Stream.of(file), all().stream())
                .distinct()
                .limit(MOST)
                .toList();
        for (int place = 0; place < files.size(); place++) {
            settings.put("recent." + place, files.get(place).toString());
        }
        settings.store();
    }
}

package dev.woodgrain.ide.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of file that Woodgrain reads or writes, told apart by their extensions in any letter case. */
public enum FileKind {
    PROJECT("woodgrain"),
    BASIC("bas", "bb"),
    VCS_GAME_MAKER("vcsgm"),
    ROM("bin", "a26", "rom"),
    ASSEMBLY("asm"),
    PNG("png"),
    SPRITE("spr"),
    GIF("gif"),
    VOX_MEMORY("dat"),
    CSV("csv", "tsv", "txt"),
    WAVE("wav"),
    MIDI("mid", "midi"),
    SOUNDS("wgsound"),
    SOUND_BANK("vcsbnk", "vcssnd"),
    DRIVER("arm"),
    SCRIPT("txt");

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of strings.
    private final List<String> extensions;

    FileKind(String... extensions) {
        this.extensions = Stream.of(extensions).map(each -> "." + each).toList();
    }

    /** With their dots; the usual one is first. */
    public List<String> extensions() {
        return extensions;
    }

    public boolean isKindOf(Path file) {
        return extensions.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    /** The name of a file of this kind. */
    public String named(String stem) {
        return stem + extensions.get(0);
    }

    /** A file's name without its folder and its extension. */
    public static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}

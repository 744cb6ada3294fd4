package dev.woodgrain.ide.stella;

import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Choosers;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.words.Words;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where Stella is: where the user said, or else where it usually is.
 *
 * @param environment the variables that name the folders of programs
 */
public record Whereabouts(Settings settings, Prompts prompts, Choosers choosers, Map<String, String> environment) {
    private static final String SETTING = "stella";
    private static final String IN_A_MAC_APP = "Contents/MacOS/Stella";

    /** Lets the user pick the program, and remembers it. */
    public Optional<Path> choose() {
        Optional<Path> chosen = choosers.toOpen(
                        Words.of("stella.choose"), List.of(), Path.of(System.getProperty("user.home")))
                .map(file -> Files.isDirectory(file) ? file.resolve(IN_A_MAC_APP) : file)
                .map(Path::toAbsolutePath);
        if (chosen.isPresent() && !isProgram(chosen.get().toFile())) {
            prompts.ask(Words.of("stella.failed"), Words.of("stella.no-program", chosen.get()), Answer.OK);
            return Optional.empty();
        }
        chosen.ifPresent(program -> settings.put(SETTING, program.toString()));
        return chosen;
    }

    Optional<Path> findOrAsk() {
        return Stream.concat(settings.text(SETTING).map(File::new).stream(), usualPlaces())
                .filter(Whereabouts::isProgram)
                .map(File::toPath)
                .findFirst()
                .or(this::ask);
    }

    private Optional<Path> ask() {
        Answer answer =
                prompts.ask(Words.of("stella.missing"), Words.of("stella.missing.text"), Answer.LOCATE, Answer.CANCEL);
        return answer == Answer.LOCATE ? choose() : Optional.empty();
    }

    /** These are no {@link Path}s, since a search path may hold anything. */
    private Stream<File> usualPlaces() {
        Stream<File> onThePath = Stream.of("PATH", "Path")
                .flatMap(name -> Stream.of(environment.getOrDefault(name, "").split(File.pathSeparator)))
                .flatMap(folder -> Stream.of(new File(folder, "stella"), new File(folder, "Stella.exe")));
        Stream<File> installed = Stream.of(
                new File(environment.getOrDefault("ProgramFiles", "."), "Stella/Stella.exe"),
                new File(environment.getOrDefault("HOME", "."), "Applications/Stella.app/" + IN_A_MAC_APP),
                new File("/Applications/Stella.app", IN_A_MAC_APP));
        return Stream.concat(onThePath, installed);
    }

    /** A relative name would find whatever happens to lie in the working folder. */
    private static boolean isProgram(File file) {
        return file.isAbsolute() && file.isFile() && file.canExecute();
    }
}

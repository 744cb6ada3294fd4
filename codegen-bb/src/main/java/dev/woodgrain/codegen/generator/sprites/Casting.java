package dev.woodgrain.codegen.generator.sprites;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds spare players for right halves, and on the standard kernel the time for row colours, which missiles pay. */
final class Casting {
    private static final String TO_DPC_PLUS = "switch the game to DPC+.";

    private final Features features;
    private final Map<Mover, Block> namers;
    private final List<Problem> problems = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private final List<Role> roles = new ArrayList<>();

    /** Each sprite comes with the first block that names it, which gets the blame for it. */
    Casting(Features features, List<Player> players, Map<Mover, Block> namers) {
        this.features = features;
        this.namers = namers;
        players.forEach(player ->
                taken.set(player.first(), player.first() + player.cast().size()));
        players.forEach(player -> roles.add(new Role(player, rightHalf(player), features.isDpcPlus())));
        if (!features.isDpcPlus()) {
            checkMissile0();
            roles.forEach(this::askForRowColours);
            roles.replaceAll(role -> new Role(role.player(), role.rightHalf(), hasRowColours(role)));
        }
    }

    List<Role> roles() {
        return roles;
    }

    List<Problem> problems() {
        return problems;
    }

    private OptionalInt rightHalf(Player player) {
        Optional<Animation> wide = player.animator()
                .intended()
                .filter(animation -> animation.width() == Animation.WIDE)
                .findFirst();
        if (wide.isEmpty()) {
            return OptionalInt.empty();
        }
        int size = player.cast().size();
        int end = features.isDpcPlus() ? Sprite.PLAYERS.size() : 2;
        OptionalInt spare = IntStream.rangeClosed(features.isDpcPlus() ? 1 : 0, end - size)
                .filter(first -> taken.get(first, first + size).isEmpty())
                .findFirst();
        spare.ifPresentOrElse(first -> taken.set(first, first + size), () -> warnOfNoRightHalf(player, wide.get()));
        return spare;
    }

    private void warnOfNoRightHalf(Player player, Animation wide) {
        String cause = "“" + wide.name() + "” is 16 pixels wide, which takes a spare player for the right half of "
                + player.name() + ". There is none, so only the left half shows.";
        problems.add(
                features.isDpcPlus()
                        ? Problem.warning(blame(player), cause, "Use fewer players, or a picture 8 pixels wide.")
                        : onDpcPlus(Problem.warning(blame(player), cause, "Use only one player, or " + TO_DPC_PLUS)));
    }

    private void checkMissile0() {
        Optional<Mover> missile = named(Sprite.MISSILE_0);
        if (missile.isEmpty() || !features.target().lacksMissile0()) {
            return;
        }
        Block block = Objects.requireNonNull(namers.get(missile.get()));
        problems.add(
                features.target().has(Program.Need.PADDLES)
                        ? Problem.error(
                                        block.id(),
                                        "Missile 0 cannot be shown in a game that reads a paddle: the console has no"
                                                + " time for both.",
                                        "Use missile 1 or the ball instead.")
                                .fixedBy(Fixes.replace(block, Sprite.MISSILE_0, Sprite.MISSILE_1))
                        : Problem.error(
                                        block.id(),
                                        "Missile 0 cannot be shown while the lines between playfield rows are filled:"
                                                + " the console has no time for both.",
                                        "Leave those lines blank, or use missile 1 or the ball instead.")
                                .fixedBy(
                                        OptionEdits.change("Leave the lines blank", draft -> draft.blankLines = true)));
    }

    private void askForRowColours(Role role) {
        Player player = role.player();
        boolean hasRainbow = player.paint().rainbow().isUsed();
        if (!hasRainbow && player.animator().intended().noneMatch(Animation::hasRowColours)) {
            return;
        }
        boolean forPlayer0 = role.numbers().anyMatch(number -> number == 0);
        Optional<String> rival = rivalOfRowColours(forPlayer0);
        if (rival.isEmpty()) {
            features.need(Program.Need.PLAYER_1_COLOURS);
            if (forPlayer0) {
                features.need(Program.Need.PLAYER_0_COLOURS);
            }
            return;
        }
        String cause = "The standard kernel has no time to colour the rows of " + player.name() + " in a game with "
                + rival.get();
        String remedy = "Do without one of the two, or " + TO_DPC_PLUS;
        problems.add(onDpcPlus(
                hasRainbow
                        ? Problem.error(blame(player), cause + ", so it cannot have a rainbow.", remedy)
                        : Problem.warning(blame(player), cause + ", so it has one colour.", remedy)));
    }

    private Optional<String> rivalOfRowColours(boolean forPlayer0) {
        if (named(Sprite.MISSILE_1).isPresent()) {
            return Optional.of("missile 1");
        }
        if (forPlayer0 && named(Sprite.MISSILE_0).isPresent()) {
            return Optional.of("missile 0");
        }
        return Optional.of(features.target().has(Program.Need.PADDLES) ? "paddles" : "no blank lines in the playfield")
                .filter(rival -> forPlayer0 && features.target().kernelOptions().contains(KernelOption.NO_BLANK_LINES));
    }

    private boolean hasRowColours(Role role) {
        return features.target()
                .has(
                        role.numbers().anyMatch(number -> number == 0)
                                ? Program.Need.PLAYER_0_COLOURS
                                : Program.Need.PLAYER_1_COLOURS);
    }

    private Optional<Mover> named(Sprite shot) {
        return namers.keySet().stream()
                .filter(mover -> mover.members().contains(shot))
                .findFirst();
    }

    private Id blame(Mover mover) {
        return Objects.requireNonNull(namers.get(mover)).id();
    }

    private static Problem onDpcPlus(Problem problem) {
        return problem.fixedBy(OptionEdits.switchTo(Kernel.DPC_PLUS));
    }
}

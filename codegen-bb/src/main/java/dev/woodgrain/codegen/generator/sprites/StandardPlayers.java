package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gives the standard kernel its two players, in every frame. */
final class StandardPlayers implements Feature {
    private static final int REFLECTED = 8;

    private final Features features;
    private final List<Step> steps = new ArrayList<>();
    private final List<PlainColours> plainColours = new ArrayList<>();

    StandardPlayers(Features features, List<Role> roles) {
        this.features = features;
        for (Role role : roles) {
            Player player = role.player();
            for (int member = 0; member < player.cast().size(); member++) {
                int number = player.first() + member;
                steps.addAll(section(
                        "Animate player " + number,
                        player.cast().at(literal(member)).steps(dress(role, number))));
            }
        }
    }

    @Override
    public Stage stage() {
        return Stage.SPRITES;
    }

    @Override
    public List<Step> beforePicture() {
        return steps;
    }

    @Override
    public List<Routine> routines() {
        return plainColours.stream().map(PlainColours::routine).toList();
    }

    private List<Step> dress(Role role, int number) {
        Player player = role.player();
        int other = 1 - number;
        boolean hasHalf = role.rightHalf().isPresent();
        Function<Picture, List<Step>> rightHalf =
                picture -> hasHalf ? List.of(new KernelStep.ShowPlayer(other, picture)) : List.of();
        Optional<PlainColours> plain = role.hasRowColours()
                ? Optional.of(new PlainColours(features, number, Dresser.mostRows(player)))
                : Optional.empty();
        plain.ifPresent(plainColours::add);
        Dresser dresser = new Dresser(Screen.of(features), player, number, rightHalf, plain);
        Step hide = when(
                not(player.isShown()),
                inOrder(rightHalf.apply(Dresser.BLANK), List.of(new KernelStep.ShowPlayer(number, Dresser.BLANK))));
        return inOrder(
                dresser.picture(),
                dresser.colours(hasHalf ? Pointer.toColours(number).copyTo(Pointer.toColours(other)) : List.of()),
                List.of(hide),
                player.canFlip() ? List.of(reflect(player, number)) : List.of(),
                hasHalf ? follow(player, other) : List.of());
    }

    private static Step reflect(Player player, int number) {
        Truth isNarrow = equal(player.animator().property("widths", Animation::width), Animation.WIDTH);
        return assign(
                Hardware.named("REFP" + number),
                choose(and(player.has(PlayerBlocks.Trait.FLIPPED), isNarrow), literal(REFLECTED), literal(0)));
    }

    private static List<Step> follow(Player player, int half) {
        return inOrder(
                Sprites.besideLeftHalf(player, Hardware.named("player" + half + "x")),
                List.of(assign(Hardware.named("player" + half + "y"), player.y())));
    }
}

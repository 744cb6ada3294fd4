package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.sprites.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The players card of one title page. They are where the game's own players are, counted from the top of the card. */
final class Troupe {
    /** Three to work things out, three to place the players, and one to tidy up. */
    private static final int OTHER_LINES = 7;

    private static final int PLACING_BYTES = 32;
    private static final int EARLY_MOVE = 8;
    private static final int PARKED_ON_DPC_PLUS = 200;
    private static final List<String> ORDINALS = List.of("First", "Second");
    private static final Animation NOBODY =
            new Animation(new Id("nobody"), "nobody", List.of(new Animation.Frame(Picture.of("........"), 1)));

    private record Member(int number, Optional<TitlePage.Actor> actor, Animation animation, Flipbook flipbook) {
        Cell x() {
            return Hardware.named("player" + number + "x");
        }

        Cell y() {
            return Hardware.named("player" + number + "y");
        }

        int rows() {
            return animation.frames().size() * animation.height();
        }
    }

    private final TitlePage.Players card;
    private final Options options;
    private final List<Member> members = new ArrayList<>();
    private final Cell placed = Cell.flag("title players placed");

    Troupe(TitlePage.Players card, Project project) {
        this.card = card;
        options = project.options();
        for (int number = 0; number < ORDINALS.size(); number++) {
            Animation animation = card.actor(number)
                    .flatMap(actor -> Pages.animation(actor, project))
                    .orElse(NOBODY);
            List<Integer> durations =
                    animation.frames().stream().map(Animation.Frame::duration).toList();
            members.add(new Member(
                    number, card.actor(number), animation, new Flipbook("title player " + number, durations, false)));
        }
    }

    static int lines(TitlePage.Players card) {
        return OTHER_LINES + 2 * card.rows();
    }

    Optional<Flipbook> flipbook(int player) {
        return card.actor(player).map(actor -> members.get(player).flipbook());
    }

    /** Puts the players where the card has them, unless it has done so since the game's state last changed. */
    Step enter() {
        List<Step> steps = new ArrayList<>(List.of(set(placed, true)));
        for (Member member : members) {
            member.actor().ifPresent(actor -> {
                int y = options.isDpcPlus()
                        ? 2 * actor.top()
                        : actor.top() + member.animation().height();
                steps.add(assign(member.x(), actor.left() + leftOfX() - (isStretched(member) ? 1 : 0)));
                steps.add(assign(member.y(), y));
            });
        }
        return when(isClear(placed), steps);
    }

    /** Another card takes the players over. */
    Step giveWay() {
        return set(placed, false);
    }

    /** The players must not be left standing about in the game's own picture. */
    Step leave() {
        List<Step> parked = present()
                .map(member -> assign(member.y(), options.isDpcPlus() ? PARKED_ON_DPC_PLUS : 0))
                .toList();
        return when(isSet(placed), inOrder(parked, List.of(giveWay())));
    }

    List<Step> reset() {
        return members.stream()
                .flatMap(member -> member.flipbook().reset().stream())
                .toList();
    }

    List<Step> step() {
        return present().flatMap(member -> member.flipbook().step().stream()).toList();
    }

    Assembly kernel() {
        Tables tables = new Tables();
        Assembly code = Assembly.of("screens/players")
                .with("Rows", card.rows())
                .withLines("WithinPage", Tables.withinPage(PLACING_BYTES))
                .withParts("Actors", members.stream().map(this::setUp).toList());
        for (Member member : members) {
            String ordinal = ORDINALS.get(member.number());
            int own = member.actor().map(TitlePage.Actor::colour).orElse(0);
            List<Integer> rows = new ArrayList<>();
            List<Integer> colours = new ArrayList<>();
            for (Animation.Frame frame : member.animation().frames()) {
                rows.addAll(Tables.column(frame.picture(), 0));
                (frame.colours().isEmpty() ? Collections.nCopies(frame.picture().height(), own) : frame.colours())
                        .forEach(colour -> colours.add(options.television().colour(colour)));
            }
            rows.add(0);
            tables.add(ordinal + "Colours", colours)
                    .add(ordinal + "Rows", rows)
                    .add(
                            ordinal + "Starts",
                            Tables.starts(
                                    member.animation().frames().size(),
                                    member.animation().height()));
            code.with(ordinal + "Blank", member.rows())
                    .with(ordinal + "Height", member.animation().height());
        }
        return tables.into(code).padded(PLACING_BYTES);
    }

    private Assembly setUp(Member member) {
        int number = member.number();

        return Assembly.of("screens/actor")
                .withSwitch("IsDpcPlus", options.isDpcPlus())
                .with("Size", Sizes.of(member.animation().stretch()))
                .with("Shift", EARLY_MOVE - leftOfX())
                .with("Height", member.animation().height())
                .withName("Delay", "VDELP" + number)
                .withName("Reflect", "REFP" + number)
                .withName("Sizes", "NUSIZ" + number)
                .withName("X", member.x().name())
                .withName("Y", member.y().name())
                .withName("RowOfFrame", "temp" + (1 + number))
                .withName("Start", "temp" + (3 + number))
                .withName("Pixel", "temp" + (5 + number))
                .withName("Starts", "_" + ORDINALS.get(number) + "Starts")
                .withOperand("Frame", member.flipbook().frame())
                .withParts("NewLine", Assembly.of("screens/new-line"));
    }

    /** How far left of its x the game's kernel shows a player. */
    private int leftOfX() {
        return options.isDpcPlus() ? 0 : 1;
    }

    /** The console draws a stretched player a pixel late. */
    private static boolean isStretched(Member member) {
        return member.animation().stretch() != Animation.Stretch.NONE;
    }

    private Stream<Member> present() {
        return members.stream().filter(member -> member.actor().isPresent());
    }
}

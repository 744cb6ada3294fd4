package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A sprite that keeps its distance from another, its leader. */
public final class Lock implements Feature {
    private final Mover mover;
    private final Cast cast;
    private final List<Mover> leaders = new ArrayList<>();

    /** Its place among the leaders, from 1, or 0 for none. */
    private final Cell leader;

    private final Cell leadingMember;
    private final Cell right;
    private final Cell down;

    private Lock(Mover mover) {
        this.mover = mover;
        cast = mover.cast();
        leader = cast.number("leader");
        leadingMember = cast.number("leading player");
        right = cast.number("x offset");
        down = cast.number("y offset");
    }

    /** Locks take their turns in the order in which they are first asked for. */
    public static Lock of(Features features, Mover mover) {
        return features.link(Lock.class, mover, () -> new Lock(mover));
    }

    /** The leader's member is as {@code leadingMember} gives it when the steps run. */
    public List<Step> to(Mover wanted, Value member, Value x, Value y) {
        if (!leaders.contains(wanted)) {
            leaders.add(wanted);
        }
        if (mover instanceof Player follower && wanted instanceof Player) {
            follower.mayFlip();
        }
        return List.of(
                assign(right, x),
                assign(down, y),
                assign(leadingMember, member),
                assign(leader, leaders.indexOf(wanted) + 1));
    }

    public Step release() {
        return assign(leader, 0);
    }

    @Override
    public Stage stage() {
        return Stage.LOCK;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(List.of(release()));
    }

    @Override
    public List<Step> beforePicture() {
        List<Step> steps = IntStream.range(0, leaders.size())
                .mapToObj(index -> when(equal(leader, index + 1), follow(leaders.get(index))))
                .toList();
        return section("Keep " + mover.name() + " with what it is locked to", cast.forEach(steps));
    }

    private List<Step> follow(Mover leading) {
        Preparation first = new Preparation();
        Actor lead = Actor.of(leading, leading.cast().size() == 1 ? literal(0) : first.copy(leadingMember, "", false));
        Truth isFlipped =
                leading instanceof Player player ? lead.is(player.has(PlayerBlocks.Trait.FLIPPED)) : Truths.FALSE;
        Value x = lead.gives(leading.x());
        // As far from the leader's right end as it otherwise is from its left.
        Value insets = times(minus(mover.xInset(), lead.gives(leading.xInset())), 2);
        Value mirrored = plus(minus(x, right), plus(minus(lead.box().width(), mover.width()), insets));
        first.add(assign(mover.x(), choose(isFlipped, mirrored, plus(x, right))));
        first.add(assign(mover.y(), plus(lead.gives(leading.y()), down)));
        if (mover instanceof Player follower && leading instanceof Player) {
            first.add(follower.give(PlayerBlocks.Trait.FLIPPED, isFlipped));
        }
        return first.then();
    }
}

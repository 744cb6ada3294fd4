package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.type.Numerals;

/** Events, timers and comments. */
final class EventRules {
    static final String EVERY = "event_frame_every_n";

    private EventRules() {}

    static void register(Rules rules) {
        rules.add(
                Definitions.EVENT,
                from -> from.to(EventBlocks.ON)
                        .choice(
                                "EVENT",
                                EventBlocks.EVENT,
                                "system_start",
                                "title_start",
                                "title_update",
                                "gameplay_start",
                                "gameplay_update",
                                "gameover_start",
                                "gameover_update"));
        rules.add("event_change_state", EventRules::changeState);
        // The first frame was number 1, and here it is number 0.
        rules.add(
                "event_frame_even_odd",
                from -> from.to(EventBlocks.EVEN_AND_ODD)
                        .put(EventBlocks.EVEN, from.body("DO_ODD"))
                        .put(EventBlocks.ODD, from.body("DO_EVEN")));
        rules.add(EVERY, EventRules::every);
        rules.add(
                "event_frame_every_x",
                from -> from.to(EventBlocks.TIMER)
                        .number("X", 1, EventBlocks.FRAMES)
                        .body(EventBlocks.DO));
        rules.add("event_run_once", EventRules::once);
        rules.add("event_comment", from -> from.to(CommentBlocks.COMMENT).text("TEXT", CommentBlocks.TEXT));
        rules.add(
                "event_comment_wrapper",
                from -> from.to(CommentBlocks.GROUP)
                        .text("TEXT", CommentBlocks.TEXT)
                        .body(CommentBlocks.DO));
    }

    static Draft once(Source from) {
        return from.to(EventBlocks.ONCE)
                .set(EventBlocks.REARMING, EventBlocks.Rearming.WHEN_REACHED_ANEW)
                .body(EventBlocks.DO);
    }

    /** A throttled block took its pace from the timer that it lay directly in. */
    static int pace(Source from) {
        return from.holder()
                .filter(holder ->
                        from.isTicked("THROTTLE", false) && holder.type().equals(EVERY))
                .map(timer -> Math.min(period(timer), Yaml.LAST_BYTE))
                .orElse(1);
    }

    /** Its offset was added to the frame count, so made it run earlier. Old releases skipped the first frame. */
    private static Draft every(Source from) {
        int period = period(from.block());
        int first = from.stock().isOld() ? -1 : 0;
        return from.to(EventBlocks.EVERY)
                .set(EventBlocks.PERIOD, period)
                .set(EventBlocks.OFFSET, Math.floorMod(first - from.integer("DELTA", 0), period))
                .body(EventBlocks.DO);
    }

    private static int period(Original timer) {
        return (Numerals.parse(timer.field("MASK")).orElse(1) & Yaml.LAST_BYTE) + 1;
    }

    /** Leaving a title page put the players out of sight. */
    private static Draft changeState(Source from) {
        Draft change =
                from.to(EventBlocks.CHANGE_STATE).choice("STATE", EventBlocks.STATE, "title", "gameplay", "gameover");
        if (from.top().isEvent("title_update") && from.census().uses(TitleRules.DRAW)) {
            from.game().shown().stream()
                    .filter(Sprite::isPlayer)
                    .forEach(player -> change.after(PlayerRules.park(from, player)));
        }
        TitleRules.noteShowing(from, false).forEach(note -> change.after(from.is(note)));
        return change;
    }
}

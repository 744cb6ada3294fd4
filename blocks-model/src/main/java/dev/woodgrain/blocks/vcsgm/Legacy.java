package dev.woodgrain.blocks.vcsgm;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The block types of earlier releases, each as the later type that took its place. */
final class Legacy {
    /** These had a type for each player, missile or controller, where there now is a list. */
    private static final Pattern NUMBERED = Pattern.compile(
            "(?<family>sprite_player|sprite_missile|input_joy|input_keypad)(?<number>[01])(?<action>_.+)");

    private Legacy() {}

    static Original updated(Original block) {
        Matcher old = NUMBERED.matcher(block.type());
        if (old.matches()) {
            String family = old.group("family").replace("joy", "joystick");
            String list = family.substring(family.indexOf('_') + 1).toUpperCase(Locale.ROOT);
            return updated(block.as(family + old.group("action"), list, old.group("number")));
        }
        return switch (block.type()) {
            case "sprite_missile_bounce" ->
                block.as("object_bounce", "OBJECT", block.field("MISSILE").equals("1") ? "missile1" : "missile0");
            case "sprite_ball_bounce" -> block.as("object_bounce", "OBJECT", "ball");
            case "sprite_ball_fire" -> block.as("sprite_missile_fire", "MISSILE", "ball");
            case "sprite_inertia_stop_accelerate" -> block.as("sprite_inertia_accelerate", "ACTION", "stop");
            case "controls_ifelse" -> block.as("controls_if", "else", "1");
            default -> block;
        };
    }
}

package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A run of a block's label, which may be shown once, only for some choices, or once for each arm. */
record Phrase(List<Part> parts, Predicate<Block> shown, Optional<Arms> arms) {
    private static final Pattern TOKEN = Pattern.compile("\\{(?<slot>\\w+)}|(?<row>\\n)|(?<words>[^{\\n]+)");

    /** In a template, {@code {key}} stands for one of the slots, and a line break starts a new row. */
    static List<Part> parse(String template, List<Slot> slots) {
        List<Part> parts = new ArrayList<>();
        Matcher token = TOKEN.matcher(template);
        while (token.find()) {
            String key = token.group("slot");
            if (key != null) {
                parts.add(slots.stream()
                        .filter(slot -> slot.key().equals(key))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("No slot “" + key + "” for: " + template)));
            } else if (token.group("row") != null) {
                parts.add(new Part.NewRow());
            } else if (!token.group("words").isBlank()) {
                parts.add(new Part.Words(token.group("words").strip()));
            }
        }
        return List.copyOf(parts);
    }

    List<Part> partsFor(Block block) {
        if (arms.isEmpty()) {
            return shown.test(block) ? withSocketsOfChoices(block) : List.of();
        }
        return IntStream.rangeClosed(1, arms.get().count(block))
                .mapToObj(this::arm)
                .flatMap(List::stream)
                .toList();
    }

    /** A call has as many arguments as its subroutine has parameters, so the user adds and removes none. */
    boolean isForTheUserToRepeat() {
        return arms.isPresent() && parts.stream().noneMatch(Part.ParameterName.class::isInstance);
    }

    List<Part> arm(int number) {
        List<Part> numbered =
                new ArrayList<>(parts.stream().map(part -> inArm(part, number)).toList());
        if (isForTheUserToRepeat()) {
            int heading = (int)
                    parts.stream().takeWhile(part -> !(part instanceof Body)).count();
            numbered.add(heading, new Part.ArmEnd(arms.orElseThrow(), number));
        }
        return numbered;
    }

    private List<Part> withSocketsOfChoices(Block block) {
        List<Part> all = new ArrayList<>();
        for (Part part : parts) {
            all.add(part);
            if (part instanceof Choice<?> choice) {
                choice.socket(block).ifPresent(all::add);
            }
        }
        return all;
    }

    private static Part inArm(Part part, int number) {
        if (part instanceof Body body) {
            return body.inArm(number);
        } else if (part instanceof TruthSocket socket) {
            return socket.inArm(number);
        } else if (part instanceof NumberSocket socket) {
            return socket.inArm(number);
        } else if (part instanceof TextField field) {
            return field.inArm(number);
        }
        return part instanceof Part.ParameterName name ? new Part.ParameterName(name.callee(), number) : part;
    }
}

package dev.woodgrain.codegen.basic;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a seeded program that never gets stuck. It draws on few variables and numbers, and often repeats itself, so
 * that the optimiser finds plenty to do.
 */
final class RandomProgram {
    static final String DECLARATIONS = """
             dim wide = m.n
             dim other = o.p
            """;
    private static final int SUBROUTINES = 5;
    private static final int LABELS = 6;
    private static final int LINES_IN_A_BANK = 120;
    private static final List<String> RELATIONS = List.of("=", "=", "<>", "<", "<=", ">", ">=");
    private static final List<String> NUMBERS = List.of("0", "0", "1", "1", "2", "3", "4", "127", "128", "254", "255");

    private final Random random;
    private final int banks;
    private final boolean namesTemps;
    private final StringBuilder text = new StringBuilder();
    private final List<String> earlier = new ArrayList<>();
    private final List<String> earlierRows = new ArrayList<>();
    private int loops;

    private RandomProgram(long seed) {
        random = new Random(seed * 7919);
        banks = random.nextInt(3) == 0 ? 4 : 1;
        namesTemps = random.nextInt(3) == 0;
    }

    static String of(long seed) {
        return new RandomProgram(seed).write();
    }

    /** A 32K program that nearly fills so many banks. It is for building, not for playing. */
    static String filling(int banks) {
        RandomProgram program = new RandomProgram(banks);
        program.text.append(" set romsize 32k\n").append(DECLARATIONS);
        for (int bank = 1; bank <= banks; bank++) {
            program.text.append(bank > 1 ? " bank " + bank + "\n" : "").append("part" + bank + "\n drawscreen\n");
            for (int i = 0; i < (bank == 8 ? LINES_IN_A_BANK / 2 : LINES_IN_A_BANK); i++) {
                program.earlier.clear();
                program.line("if " + program.condition(0) + " then " + program.simples());
            }
            program.line("goto part" + (bank % banks + 1) + " bank" + (bank % banks + 1));
        }
        program.line("data first\n " + program.bytes(8) + "\nend\n data second\n " + program.bytes(8) + "\nend");
        return program.text.toString();
    }

    private String write() {
        text.append(banks > 1 ? " set romsize 16k\n" : "").append(DECLARATIONS);
        line("rand = " + (1 + random.nextInt(255)));
        if (namesTemps) {
            line("temp3 = 0 : temp4 = 0 : temp5 = 0 : temp6 = 0");
        }
        "abcdefgh".chars().forEach(letter -> line((char) letter + " = " + number()));
        text.append("main\n");
        line("sdata tune = y\n " + bytes(60) + "\nend");
        line("k = sread(tune) : drawscreen");
        routine("main", 0, 36);
        line("goto main");
        int bank = 1;
        for (int i = 1; i <= SUBROUTINES; i++) {
            if (bank < banks && random.nextBoolean()) {
                line("bank " + ++bank);
            }
            text.append("sub").append(i).append('\n');
            routine("sub" + i, i, 2 + random.nextInt(9));
            if (i == SUBROUTINES || random.nextInt(5) > 0) {
                line("return");
            }
        }
        String same = bytes(8);
        line("data first\n " + same + "\nend");
        line("data second\n " + (random.nextBoolean() ? same : bytes(8)) + "\nend");
        return text.toString();
    }

    /** Jumps only go down, and only the main loop and the first two subroutines call, so the stack is safe. */
    private void routine(String name, int number, int statements) {
        for (int label = 0; label < LABELS; label++) {
            for (int i = random.nextInt(2 * statements / LABELS + 2); i > 0; i--) {
                line(statement(name, number, label));
            }
            text.append(name).append('_').append(label).append('\n');
        }
    }

    private String statement(String routine, int number, int firstLabel) {
        Supplier<String> label = () -> routine + "_" + (firstLabel + random.nextInt(LABELS - firstLabel));
        Supplier<String> callee = () -> "sub" + (number == 0 ? 1 + random.nextInt(SUBROUTINES) : 3 + random.nextInt(3));
        boolean calls = number <= 2;
        return switch (random.nextInt(24)) {
            case 0, 1, 2, 3 -> "if " + condition(2) + " then " + simples();
            case 4, 5 -> "if " + condition(1) + " then " + simples() + " else " + simples();
            case 6 -> "if " + condition(1) + " then if " + condition(0) + " then " + simple() + " else " + simple();
            case 7 -> "if " + condition(1) + " then goto " + label.get();
            case 8 -> "if " + condition(0) + " then " + simples() + " : goto " + label.get();
            case 9 -> "if " + condition(0) + " then " + simples() + (number > 0 ? " : return" : "");
            case 10 -> calls ? "gosub " + callee.get() : simple();
            case 11 -> calls ? "if " + condition(0) + " then " + simple() + " : gosub " + callee.get() : simple();
            case 12 -> "l = " + variable() + " & 7 : on l goto " + several(label, " ", 8);
            case 13 -> number == 0 ? "l = " + variable() + " & 7 : on l gosub " + several(callee, " ", 8) : simple();
            case 14 -> loop();
            case 15 -> picture();
            case 16 -> number == 0 && firstLabel % 2 == 0 ? "k = sread(tune)" : simple();
            default -> simples();
        };
    }

    private String loop() {
        if (random.nextInt(4) == 0) {
            String top = "again" + ++loops;
            return "i = 3\n" + top + "\n " + simples() + "\n i = i - 1 : if i then goto " + top;
        }
        String range = pick(List.of(
                "0 to 3",
                "253 to 255",
                "5 to 1",
                "2 to 0 step -1",
                "250 to 255 step 2",
                "7 to 0 step -3",
                "1 to j",
                "j to 1 step -1",
                "0 to 5 step j"));
        return "j = (" + variable() + " & 3) + 1\n for i = " + range + "\n " + simples() + "\n a = a + i : next";
    }

    private String picture() {
        if (random.nextBoolean()) {
            return "player" + random.nextInt(2) + ":\n " + several(this::number, "\n ", 3) + "\nend";
        }
        return "playfield:\n " + several(this::row, "\n ", 11) + "\nend";
    }

    private String row() {
        if (earlierRows.size() < 3 || random.nextInt(8) == 0) {
            earlierRows.add(
                    random.ints(32, 0, 2).mapToObj(bit -> bit == 0 ? "." : "X").collect(Collectors.joining()));
        }
        return pick(earlierRows);
    }

    private String simples() {
        return several(this::simple, " : ", 3);
    }

    private String simple() {
        if (earlier.size() > 3 && random.nextInt(3) == 0) {
            return pick(earlier);
        }
        String same = variable();
        String statement = switch (random.nextInt(20)) {
            case 0, 1, 2, 3 -> variable() + " = " + number();
            case 4, 5 -> same + " = " + same + pick(List.of(" + ", " - ", " * ", " & ", " | ")) + number();
            case 6 -> variable() + " = " + variable() + pick(List.of(" + ", " - ")) + number();
            case 7 -> variable() + " = " + (random.nextBoolean() ? "rand" : atom());
            case 8, 9 -> pick(List.of("a", "b")) + bit() + " = " + random.nextInt(2);
            case 10 -> variable() + bit() + " = " + pick(List.of("", "!")) + variable() + bit();
            case 11 -> "a[" + index() + "] = " + expression(1);
            case 12 -> "score = score " + pick(List.of("+ ", "+ ", "- ")) + pick(List.of("1", "50", "700", "123456"));
            case 13 -> "wide = " + fixed() + pick(List.of(" + ", " - ")) + fixed();
            case 14 -> "other = " + fixed();
            case 15 -> "pfpixel (" + variable() + " & 31) (" + atom() + " & 7) " + pick(List.of("on", "off", "flip"));
            case 16, 17 -> pick(List.of("AUDV0 = ", "AUDV1 = ")) + atom() + pick(List.of("", " : temp1 = SWCHA"));
            default -> variable() + " = " + expression(3);
        };
        earlier.add(statement);
        return statement;
    }

    private String condition(int depth) {
        return switch (random.nextInt(depth > 0 ? 13 : 10)) {
            case 0, 1, 2, 3 -> pick(List.of("a", "a", "b", "c")) + " " + pick(RELATIONS) + " " + number();
            case 4 -> atom() + " " + pick(RELATIONS) + " " + atom();
            case 5 -> expression(2) + " " + pick(RELATIONS) + " " + expression(1);
            case 6 -> pick(List.of("", "!")) + variable();
            case 7, 8 -> pick(List.of("", "!")) + pick(List.of("a", "b")) + bit();
            case 9 -> "pfread(" + random.nextInt(32) + ", " + variable() + " & 7)";
            case 10 -> "(" + condition(depth - 1) + " && " + condition(depth - 1) + ")";
            case 11 -> "(" + condition(depth - 1) + " || " + condition(depth - 1) + ")";
            default -> "!(" + condition(depth - 1) + ")";
        };
    }

    private String expression(int depth) {
        if (depth == 0 || random.nextInt(4) == 0) {
            return atom();
        }
        String left = random.nextInt(12) == 0 ? "rand" : expression(depth - 1);
        return switch (random.nextInt(12)) {
            case 0 -> "(" + left + " / " + pick(List.of("1", "2", "8", "128", "37", "(" + variable() + " | 16)")) + ")";
            case 1, 2 -> "(" + left + " * " + atom() + ")";
            default ->
                "(" + left + pick(List.of(" + ", " + ", " - ", " - ", " & ", " | ", " ^ ")) + expression(depth - 1)
                        + ")";
        };
    }

    private String atom() {
        return switch (random.nextInt(10)) {
            case 0 -> pick(List.of("a", "first", "second")) + "[" + index() + "]";
            case 1, 2, 3 -> number();
            default -> variable();
        };
    }

    private String index() {
        return switch (random.nextInt(3)) {
            case 0 -> Integer.toString(random.nextInt(8));
            case 1 -> variable() + " & 7";
            default -> "l";
        };
    }

    private String fixed() {
        return pick(List.of("wide", "wide", "other", "0.5", "1.0", "3.75", "200.125", "b", "2"));
    }

    private String bit() {
        return "{" + random.nextInt(8) + "}";
    }

    private String variable() {
        return String.valueOf("aaabbbccdefgh".charAt(random.nextInt(13)));
    }

    private String number() {
        return random.nextInt(4) == 0 ? Integer.toString(random.nextInt(256)) : pick(NUMBERS);
    }

    private String bytes(int count) {
        return Stream.generate(this::number).limit(count).collect(Collectors.joining(","));
    }

    private String several(Supplier<String> part, String separator, int most) {
        return Stream.generate(part).limit(1 + random.nextInt(most)).collect(Collectors.joining(separator));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void line(String statement) {
        text.append(' ').append(statement).append('\n');
    }
}

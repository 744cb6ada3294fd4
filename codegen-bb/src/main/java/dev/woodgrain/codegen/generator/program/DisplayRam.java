package dev.woodgrain.codegen.generator.program;

import java.util.List;
import java.util.OptionalInt;

/**
 * The bytes of a DPC+ cartridge's display RAM that its kernel leaves alone. They are 0 at power on, and are reached
 * through a data fetcher.
 *
 * @param free in rising order; none crosses a page, so an index never carries into the high byte
 */
public record DisplayRam(List<Stretch> free) {
    public static final DisplayRam BESIDE_STACK =
            new DisplayRam(List.of(new Stretch(0xDA5, 0x5B), new Stretch(0xE00, 0x100), new Stretch(0xF00, 0x100)));

    /** For a game that pushes nothing on the data stack. */
    public static final DisplayRam WITH_STACKS_ROOM = new DisplayRam(List.of(
            new Stretch(0xCA5, 0x5B), new Stretch(0xD00, 0x100), new Stretch(0xE00, 0x100), new Stretch(0xF00, 0x100)));

    private static final int PAGE = 0x100;

    /** Bytes in a row. */
    public record Stretch(int start, int length) {}

    /** Where so many bytes can go. */
    public OptionalInt roomFor(int length) {
        return free.stream()
                .filter(stretch -> stretch.length() >= length)
                .mapToInt(Stretch::start)
                .findFirst();
    }

    /** What is left when the place that {@link #roomFor} gave is taken. */
    public DisplayRam without(int start, int length) {
        return new DisplayRam(free.stream()
                .map(old -> old.start() == start ? new Stretch(start + length, old.length() - length) : old)
                .toList());
    }

    public int bytesFree() {
        return free.stream().mapToInt(Stretch::length).sum();
    }

    /** One of the cartridge's eight pointers into display RAM. Each use here points it anew. */
    public record Fetcher(int number) {
        /** For blocks and features. */
        public static final Fetcher USUAL = new Fetcher(2);

        /**
         * For variables that did not fit in the console, which may be needed between any two steps. No other steps use
         * it.
         */
        public static final Fetcher FOR_VARIABLES = new Fetcher(0);

        /** The byte so far from the start of a stretch that lies within one page. */
        public Value read(int start, Value index) {
            Preparation first = new Preparation();
            first.add(pointAt(start, index));
            return first.then(first.copy(port("DATA"), "", false));
        }

        public List<Step> write(int start, Value index, Value value) {
            Preparation first = new Preparation();
            // Working the value out may itself move the fetcher.
            Value held = first.hold(value);
            first.add(pointAt(start, index));
            return first.then(Steps.assign(port("WRITE"), held));
        }

        private List<Step> pointAt(int start, Value index) {
            return List.of(pointWithinPage(start, index), Steps.assign(port("HI"), Values.hex(start / PAGE)));
        }

        public Step pointWithinPage(int start, Value index) {
            Value bare = index instanceof Value.LowByte cut ? cut.value() : index;
            if (bare instanceof Value.Operation sum
                    && sum.operator() == Operator.ADD
                    && sum.right() instanceof Value.Literal more) {
                return pointWithinPage(start + more.asByte(), sum.left());
            }
            Value low = bare instanceof Value.Literal fixed
                    ? Values.hex(start % PAGE + fixed.asByte())
                    : start % PAGE == 0 ? index : Values.plus(index, Values.hex(start % PAGE));
            return Steps.assign(port("LOW"), low);
        }

        public Cell port(String name) {
            return Hardware.fetcher(number, name);
        }
    }

    public static Value read(int start, Value index) {
        return Fetcher.USUAL.read(start, index);
    }

    public static List<Step> write(int start, Value index, Value value) {
        return Fetcher.USUAL.write(start, index, value);
    }
}

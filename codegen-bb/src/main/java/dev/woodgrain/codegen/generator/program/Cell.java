package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.List;

/** A variable of the program. Two cells are the same only if they are the same object. */
public final class Cell implements Place {
    /** Ends the name of a flag that spares some work from being done again. It is not carried over a live edit. */
    public static final String IS_UP_TO_DATE = "is up to date";

    /** What a cell holds. */
    public enum Type {
        BYTE,
        FLAG,
        BIG,
        LIST
    }

    /** Whose a cell is, which decides what may be done with it. */
    public enum Owner {
        /** It starts at 0, has RAM to itself, and stays in the Basic just as the user used it. */
        USER,
        /** It is written before it is read. It may turn into a constant, vanish, or share its RAM. */
        WOODGRAIN,
        /** A kernel variable or a hardware register, which goes by its own name. */
        KERNEL,
        /** One of the two addresses, for reading or for writing, of something that was moved into a Superchip. */
        SUPERCHIP
    }

    private final String name;
    private final Type type;
    private final Owner owner;
    private final int length;
    private final List<Cell> halves;
    private final List<Cell> packed = new ArrayList<>();
    private List<Cell> family = List.of(this);

    Cell(String name, Type type, Owner owner, int length) {
        this.name = name;
        this.type = type;
        this.owner = owner;
        this.length = length;
        halves = type == Type.BIG
                ? List.of(new Cell(name + " low", Type.BYTE, owner, 1), new Cell(name + " high", Type.BYTE, owner, 1))
                : List.of();
        halves.forEach(half -> half.family = halves);
    }

    public static Cell of(Variable variable) {
        Type type = switch (variable.kind()) {
            case NUMBER -> Type.BYTE;
            case FLAG -> Type.FLAG;
            case BIG_NUMBER -> Type.BIG;
            case LIST -> Type.LIST;
        };
        return new Cell(variable.name(), type, Owner.USER, variable.length());
    }

    public static Cell number(String name) {
        return number(name, false);
    }

    public static Cell number(String name, boolean big) {
        return new Cell(name, big ? Type.BIG : Type.BYTE, Owner.WOODGRAIN, 1);
    }

    /** For a part of a calculation that has no meaning of its own. */
    public static Cell nameless() {
        return number("");
    }

    public static Cell flag(String name) {
        return new Cell(name, Type.FLAG, Owner.WOODGRAIN, 1);
    }

    /** Bytes in a row, for Woodgrain's own use. They are 0 at power on, and share their RAM with nothing. */
    public static Cell list(String name, int length) {
        return new Cell(name, Type.LIST, Owner.WOODGRAIN, length);
    }

    /**
     * So many of this byte or flag, reached as items; a flag is its item's bit 0. They are trimmed as one cell would
     * be, and only then become a list.
     */
    public Cell repeated(int times) {
        return new Cell(name, type, owner, times);
    }

    public boolean isRepeated() {
        return length > 1 && type != Type.LIST;
    }

    /** Makes room for a repeated flag in the next bit of each of this list's items. */
    public void pack(Cell flag) {
        packed.add(flag);
    }

    /** The flags in a list's items, from bit 0 up. */
    public List<Cell> packed() {
        return List.copyOf(packed);
    }

    /** A way to this cell once it is in a Superchip. */
    public Cell inSuperchip(String words) {
        return new Cell(words, type, Owner.SUPERCHIP, length);
    }

    /** In plain words, and not unique. */
    public String name() {
        return name;
    }

    /** Whether it is {@link #nameless()}, or a half of a big number that is. */
    public boolean isNameless() {
        return name.isEmpty() || name.startsWith(" ");
    }

    public Type type() {
        return type;
    }

    public Owner owner() {
        return owner;
    }

    /** How many items a list has. */
    public int length() {
        return length;
    }

    public Cell low() {
        return halves.get(0);
    }

    public Cell high() {
        return halves.get(1);
    }

    /** The cells that really hold this one: a big number's two bytes, low first, or else itself. */
    public List<Cell> parts() {
        return isBig() ? halves : List.of(this);
    }

    /** Both bytes of the big number that this is a half of, or else itself. */
    public List<Cell> family() {
        return family;
    }

    @Override
    public Cell cell() {
        return this;
    }

    @Override
    public boolean isBig() {
        return type == Type.BIG;
    }

    @Override
    public String toString() {
        return name;
    }
}

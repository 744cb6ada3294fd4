package dev.woodgrain.codegen.basic.syntax.parser;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that start a statement. */
enum Keyword {
    ASM,
    AUTODIM,
    BANK,
    CALLMACRO,
    CONST,
    DATA,
    DEC,
    DEF,
    DIM,
    DRAWSCREEN,
    FOR,
    FUNCTION,
    GOSUB,
    GOTO,
    IF,
    INCLUDE,
    INCLUDESFILE,
    INLINE,
    LET,
    MACRO,
    NEXT,
    ON,
    PFCLEAR,
    PFHLINE,
    PFPIXEL,
    PFSCROLL,
    PFVLINE,
    POP,
    PULL,
    PUSH,
    REBOOT,
    RERAND,
    RETURN,
    SDATA,
    SET,
    STACK,
    VBLANK;

    private static final Map<String, Keyword> BY_TEXT =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Keyword::text, keyword -> keyword));
    private static final Set<Keyword> WHOLE_STATEMENTS =
            Set.of(ASM, DRAWSCREEN, NEXT, PFCLEAR, POP, REBOOT, RERAND, RETURN, VBLANK);

    static Optional<Keyword> of(String text) {
        return Optional.ofNullable(BY_TEXT.get(text));
    }

    static Set<String> texts() {
        return BY_TEXT.keySet();
    }

    /** Whether a word is a whole statement by itself. */
    static boolean standsAlone(String text) {
        return of(text).filter(WHOLE_STATEMENTS::contains).isPresent();
    }

    String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}

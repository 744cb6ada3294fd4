package dev.woodgrain.codegen.assembler.syntax;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The words that tell the assembler something, rather than the 6502. */
public enum Directive {
    ALIGN,
    BYTE,
    DC,
    DS,
    DV,
    ECHO,
    ELSE,
    END,
    ENDIF("eif"),
    ENDM,
    EQM,
    EQU("="),
    ERR,
    HEX,
    IF,
    IFCONST,
    IFNCONST,
    INCBIN,
    INCDIR,
    INCLUDE,
    LIST("trace"),
    LONG,
    MAC("macro"),
    MEXIT,
    ORG,
    PROCESSOR,
    REND,
    REPEAT,
    REPEND,
    RORG,
    SEG,
    SET,
    SETSTR,
    SUBROUTINE,
    WORD;

    private final String otherName;

    Directive() {
        this("");
    }

    Directive(String otherName) {
        this.otherName = otherName;
    }

    static Map<String, Directive> byName() {
        Map<String, Directive> names = new HashMap<>();
        for (Directive directive : values()) {
            names.put(directive.name().toLowerCase(Locale.ROOT), directive);
            names.put(directive.otherName, directive);
        }
        names.remove("");
        return Map.copyOf(names);
    }
}

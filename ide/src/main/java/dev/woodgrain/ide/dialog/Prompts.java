package dev.woodgrain.ide.dialog;

/** Speaks to the user. */
public interface Prompts {
    /** Waits for one of the answers. The first is the safest way on, and the last is the way out. */
    Answer ask(String headline, String text, Answer... answers);

    /** Says something in passing, with no need for an answer. */
    void mention(String text);
}

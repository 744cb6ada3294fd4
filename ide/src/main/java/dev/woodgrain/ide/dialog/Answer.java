package dev.woodgrain.ide.dialog;

/** A button of a question. Its words are in the bundle. */
public enum Answer {
    SAVE,
    DO_NOT_SAVE,
    REPLACE,
    SAVE_ELSEWHERE,
    RESTORE,
    DISCARD,
    ERASE,
    OPEN_EARLIER_SAVE,
    LOCATE,
    OK,
    /** Like {@link #CANCEL}, this is what closing the question means. */
    NOT_NOW,
    CANCEL
}

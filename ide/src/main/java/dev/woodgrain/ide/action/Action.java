package dev.woodgrain.ide.action;

import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Everything that the user can ask for, each declared once with its icon and its keys. Its name is in the bundle.
 * "Shortcut" is Ctrl, or Cmd on a Mac.
 */
public enum Action {
    NEW("mdi2f-file-plus-outline", "Shortcut+N"),
    OPEN("mdi2f-folder-open-outline", "Shortcut+O"),
    START_SCREEN("mdi2s-star-outline"),
    SAVE("mdi2c-content-save-outline", "Shortcut+S"),
    SAVE_AS("mdi2c-content-save-edit-outline", "Shortcut+Shift+S"),
    EXPORT_ROM("mdi2c-chip", "Shortcut+E"),
    EXPORT_BASIC("mdi2f-file-code-outline", "Shortcut+Shift+E"),
    EXPORT_ASSEMBLY("mdi2f-file-cog-outline"),
    CHOOSE_DPC_DRIVER("mdi2m-memory"),
    QUIT("mdi2e-exit-to-app", "Shortcut+Q"),

    UNDO("mdi2u-undo", "Shortcut+Z"),
    REDO("mdi2r-redo", "Shortcut+Shift+Z", "Shortcut+Y"),

    SHOW_ACTIONS("mdi2p-puzzle", "Shortcut+1"),
    SHOW_CODE("mdi2c-code-braces", "Shortcut+2"),
    CODE_BESIDE_BLOCKS("mdi2v-view-split-vertical", "Shortcut+3"),
    FOLD_TOOLBOX("mdi2c-chevron-double-left", "Shortcut+4"),
    NEXT_TAB("mdi2c-chevron-right", "Ctrl+Page Down", "Ctrl+Tab"),
    PREVIOUS_TAB("mdi2c-chevron-left", "Ctrl+Page Up", "Ctrl+Shift+Tab"),
    NEXT_PROBLEM("mdi2a-alert-circle-outline", "F8"),
    FIX_PROBLEM("mdi2a-auto-fix", "Shift+F8"),

    PLAY("mdi2g-gamepad-variant-outline", "F5"),
    PAUSE("mdi2p-pause", "F6"),
    STEP("mdi2s-step-forward", "F7"),
    RESTART("mdi2r-restart", "Shortcut+R"),
    MUTE("mdi2v-volume-high", "F9"),
    BLEND("mdi2b-blur"),
    FULL_SCREEN("mdi2f-fullscreen", "F11"),
    SCREENSHOT("mdi2c-camera-outline", "Shortcut+P"),
    RECORD("mdi2r-record-circle-outline", "Shortcut+G"),
    CHOOSE_KEYS("mdi2k-keyboard-outline"),
    ATARIVOX("mdi2a-account-voice"),
    ATARIVOX_MEMORY("mdi2m-memory"),
    OPEN_IN_STELLA("mdi2o-open-in-new", "Shortcut+F5"),
    CHOOSE_STELLA("mdi2f-folder-search-outline"),

    FIRST_LESSON("mdi2s-school-outline"),

    // The debugger.
    LOOK_INSIDE("mdi2b-bug-outline", "Shortcut+I"),
    GUIDES("mdi2g-grid"),
    BREAKPOINT("mdi2o-octagon-outline", "Shortcut+K"),
    STOP_ON_CHANGE("mdi2b-bell-outline"),
    WHO_SET("mdi2h-history"),
    REMOVE_STOPS("mdi2c-close-octagon-outline"),
    STEP_BLOCK("mdi2d-debug-step-into", "F4"),
    STEP_OVER("mdi2d-debug-step-over", "Shortcut+J"),
    STEP_OUT("mdi2d-debug-step-out", "Shortcut+U"),
    STEP_BACK("mdi2u-undo-variant", "Shift+F4"),
    FRAME_BACK("mdi2s-step-backward", "Shift+F7"),
    START_AFRESH("mdi2r-restart"),
    SAVE_SCRIPT("mdi2s-script-text-outline"),

    // The block canvas.
    CUT("mdi2c-content-cut", "Shortcut+X"),
    COPY("mdi2c-content-copy", "Shortcut+C"),
    PASTE("mdi2c-content-paste", "Shortcut+V"),
    DUPLICATE("mdi2c-content-duplicate", "Shortcut+D"),
    DELETE("mdi2d-delete-outline", "Delete", "Backspace"),
    SELECT_ALL("mdi2s-select-all", "Shortcut+A"),
    FIND("mdi2m-magnify", "Shortcut+F"),
    SEARCH_TOOLBOX("mdi2t-toy-brick-search-outline", "Shortcut+B"),
    ZOOM_IN("mdi2m-magnify-plus-outline", "Shortcut+Equals", "Shortcut+Plus", "Shortcut+Add"),
    ZOOM_OUT("mdi2m-magnify-minus-outline", "Shortcut+Minus", "Shortcut+Subtract"),
    ZOOM_TO_FIT("mdi2f-fit-to-screen-outline", "Shortcut+0"),
    ACTUAL_SIZE("mdi2m-magnify-scan", "Shortcut+9"),
    TIDY_UP("mdi2b-broom"),
    OUTLINE("mdi2f-format-list-bulleted", "Shortcut+Shift+O"),
    GO_TO_DEFINITION("mdi2t-target", "F12"),
    FIND_USES("mdi2t-text-search", "Shift+F12"),
    RENAME("mdi2p-pencil-outline", "F2"),
    NOTE("mdi2n-note-text-outline", "Shortcut+Shift+N"),
    ADD_COMMENT("mdi2c-comment-plus-outline"),
    COLLAPSE("mdi2u-unfold-less-horizontal", "Shortcut+Period"),
    COLLAPSE_ALL("mdi2c-collapse-all-outline"),
    EXPAND_ALL("mdi2e-expand-all-outline"),
    DISABLE("mdi2c-cancel", "Shortcut+Slash", "Shortcut+Shift+D"),
    DETACH("mdi2l-link-variant-off"),
    MAKE_SUBROUTINE("mdi2p-puzzle-plus-outline", "Shortcut+Shift+M"),
    DELETE_ALL("mdi2d-delete-sweep-outline"),
    SAVE_PICTURE("mdi2i-image-outline"),
    BLOCK_HELP("mdi2h-help-circle-outline", "F1");

    private final String icon;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of immutable values.
    private final List<KeyCombination> keys;

    Action(String icon, String... keys) {
        this.icon = icon;
        this.keys = Stream.of(keys).map(KeyCombination::valueOf).toList();
    }

    public String label() {
        return Words.naming("action", this);
    }

    /** The name of a Material Design icon, as Ikonli spells it. */
    public String icon() {
        return icon;
    }

    /** Menus show the first. */
    public List<KeyCombination> keys() {
        return keys;
    }

    public boolean matches(KeyEvent event) {
        return keys.stream().anyMatch(key -> key.match(event));
    }

    /** The label and the first key, as a tooltip gives them. */
    public String hint() {
        return keys.isEmpty()
                ? label()
                : Words.of("action.hint", label(), keys.get(0).getDisplayText());
    }
}

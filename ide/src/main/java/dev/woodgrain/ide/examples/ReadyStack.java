package dev.woodgrain.ide.examples;

import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.words.Words;

/** The toolbox's Examples: each a few stacks that work by themselves, with their variables and assets. */
public enum ReadyStack {
    FOUR_WAY_MOVEMENT("mdi2a-arrow-all"),
    SHOOTING("mdi2t-target"),
    BOUNCING_BALL("mdi2t-tennis-ball"),
    JUMPING("mdi2r-run-fast"),
    FALLING_ITEM("mdi2f-food-apple"),
    COLLECTING("mdi2r-ring"),
    SOLID_WALLS("mdi2w-wall"),
    BREAKING_BRICKS("mdi2h-hammer"),
    CHASING_ENEMY("mdi2g-ghost"),
    PATROLLING_ENEMY("mdi2s-swap-horizontal"),
    DRIFTING_SPACESHIP("mdi2r-rocket-launch"),
    SCROLLING_LANDSCAPE("mdi2i-image-filter-hdr"),
    LIVES_AND_GAME_OVER("mdi2h-heart"),
    COUNTDOWN("mdi2t-timer-sand"),
    PRESS_FIRE_TO_START("mdi2p-play"),
    BACKGROUND_MUSIC("mdi2m-music");

    private final String icon;

    ReadyStack(String icon) {
        this.icon = icon;
    }

    public String icon() {
        return icon;
    }

    public String title() {
        return Words.naming("ready-stack", this);
    }

    public String summary() {
        return Words.naming("ready-stack.summary", this);
    }

    /** Examples that share a picture or a variable give it the same id, so a game gets it only once. */
    public Clipping clipping() {
        Project project = Bundled.read("stacks", this);
        return new Clipping(project, project.stacks().size());
    }
}

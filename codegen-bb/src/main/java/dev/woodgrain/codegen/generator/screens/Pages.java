package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.type.Complaint;
import java.util.Optional;
import java.util.stream.Stream;

/** What a title page takes of the screen, and what keeps it from being drawn. */
public final class Pages {
    /** Rows are counted in a byte, and a blank one follows the last. */
    private static final int MOST_ROWS_OF_A_PLAYER = 255;

    private Pages() {}

    /** How many scanlines a card takes, those in which the kernel gets ready for it included. */
    public static int lines(TitlePage.Content content, Project project) {
        if (content instanceof TitlePage.Graphic graphic) {
            return picture(graphic, project).map(Poster::lines).orElse(0);
        }
        if (content instanceof TitlePage.Players players) {
            return Troupe.lines(players);
        }
        if (content instanceof TitlePage.Text) {
            return Caption.LINES_ON_A_PAGE;
        }
        return content instanceof TitlePage.Space space ? space.lines() : ScoreKernel.lines(ScoreStyle.of(project));
    }

    public static int lines(TitlePage page, Project project) {
        return page.shown().stream()
                .mapToInt(content -> lines(content, project))
                .sum();
    }

    public static Optional<TitlePicture> picture(TitlePage.Graphic card, Project project) {
        return AssetEdits.find(project, card.picture(), TitlePicture.class);
    }

    public static Optional<Animation> animation(TitlePage.Actor actor, Project project) {
        return AssetEdits.find(project, actor.animation(), Animation.class);
    }

    public static Optional<Complaint> fault(TitlePage page, Project project) {
        String name = "The title page “" + page.name() + "”";
        if (page.shown(TitlePage.Graphic.class).stream()
                .anyMatch(card -> picture(card, project).isEmpty())) {
            return Optional.of(
                    new Complaint(name + " has a picture that is gone.", "Delete its card on the Title tab."));
        }
        int lines = lines(page, project);
        if (lines > TitlePage.LINES) {
            return Optional.of(new Complaint(
                    name + " takes " + lines + " scanlines, and the screen has " + TitlePage.LINES + ".",
                    "Hide a card, make one lower, or give a tall picture a window."));
        }
        return page.shown(TitlePage.Players.class).stream()
                .flatMap(card -> Stream.concat(card.first().stream(), card.second().stream()))
                .flatMap(actor -> fault(animation(actor, project)).stream())
                .findFirst()
                .map(cause ->
                        new Complaint(name + " has a player whose animation " + cause, "Pick another on its card."));
    }

    private static Optional<String> fault(Optional<Animation> found) {
        if (found.isEmpty()) {
            return Optional.of("is gone.");
        }
        Animation animation = found.get();
        if (animation.width() != Animation.WIDTH) {
            return Optional.of("is 16 pixels wide, and a card shows only 8.");
        }
        return animation.frames().size() * animation.height() > MOST_ROWS_OF_A_PLAYER
                ? Optional.of("has more than " + MOST_ROWS_OF_A_PLAYER + " rows in all its frames.")
                : Optional.empty();
    }
}

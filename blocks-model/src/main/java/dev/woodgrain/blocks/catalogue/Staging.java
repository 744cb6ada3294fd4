package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import java.util.List;
import java.util.Optional;

/** How large a scene's actors are on a project's kernel, and the x and y that put each where it was placed. */
public record Staging(Project project) {
    /** A row of a player's picture, on either kernel. */
    public static final int LINES_IN_A_ROW = 2;

    private static final int USUAL_SHOT_WIDTH = 2;
    private static final Picture SQUARE = Picture.of("XXXXXXXX\n".repeat(8));

    public static Sprite spriteOf(Part part) {
        return Sprite.valueOf(part.name());
    }

    public boolean has(Part part) {
        return part.existsOn(project.options().kernel());
    }

    /** The ball has the playfield's colour, and on the standard kernel a missile has its player's. */
    public boolean hasOwnColour(Part part) {
        return part.isPlayer() || (part != Part.BALL && isDpcPlus());
    }

    /** The scanlines in one step of a sprite's y. */
    public int step() {
        return isDpcPlus() ? 1 : 2;
    }

    /** The scanlines between the places that a part can have. Only DPC+ players are drawn anew on every line. */
    public int pitchOf(Part part) {
        return part.isPlayer() ? step() : LINES_IN_A_ROW;
    }

    /** The scanlines from the top of the playfield to its foot. */
    public int lines() {
        return PlayfieldGrid.of(project.options()).bottom() * step();
    }

    /** The actor's own or, without one, that which its player has at power on. */
    public Optional<Animation> animationOf(Actor actor) {
        List<Animation> all = project.assets(Animation.class);
        int number = Sprite.PLAYERS.indexOf(spriteOf(actor.part()));
        return actor.animation()
                .flatMap(id -> all.stream()
                        .filter(animation -> animation.id().equals(id))
                        .findFirst())
                .or(() -> all.stream()
                        .skip(number < all.size() ? Math.max(0, number) : 0)
                        .findFirst())
                .filter(any -> actor.part().isPlayer());
    }

    /** What a player starts on. */
    public Animation.Frame frameOf(Actor actor) {
        return animationOf(actor).map(animation -> animation.frames().get(0)).orElse(new Animation.Frame(SQUARE, 1));
    }

    /** How a player is drawn. An animation's own stretch comes before the scene's. */
    public PlayerBlocks.Size sizeOf(Actor actor) {
        return switch (animationOf(actor).map(Animation::stretch).orElse(Animation.Stretch.NONE)) {
            case NONE -> PlayerBlocks.Size.ofCode(actor.size().orElse(0));
            case DOUBLE -> PlayerBlocks.Size.DOUBLE;
            case QUADRUPLE -> PlayerBlocks.Size.QUADRUPLE;
        };
    }

    /** How many pixels of the screen each of a player's own is wide. */
    public int stretchOf(Actor actor) {
        return switch (sizeOf(actor)) {
            case DOUBLE -> Animation.Stretch.DOUBLE.factor();
            case QUADRUPLE -> Animation.Stretch.QUADRUPLE.factor();
            default -> 1;
        };
    }

    /** Of one copy, in pixels. */
    public int widthOf(Actor actor) {
        return actor.part().isPlayer()
                ? frameOf(actor).picture().width() * stretchOf(actor)
                : actor.size().orElse(USUAL_SHOT_WIDTH);
    }

    /** In scanlines. */
    public int heightOf(Actor actor) {
        return actor.part().isPlayer()
                ? frameOf(actor).picture().height() * LINES_IN_A_ROW
                : actor.height() + actor.height() % LINES_IN_A_ROW;
    }

    /** At the nearest place at which this kernel can show all of it. */
    public Actor settled(Actor actor) {
        int leftmost = Math.max(0, -xInset(actor));
        // DPC+ turns missiles and the ball on for the next line before the last two pixels are drawn.
        int edge = Actor.SCREEN_WIDTH - (isDpcPlus() && !actor.part().isPlayer() ? 2 : 0);
        int rightmost = edge - Math.max(widthOf(actor), xInset(actor));
        int first = firstLineOf(actor.part());
        int pitch = pitchOf(actor.part());
        // At the very foot, the standard kernel would draw missile 1 a line too long.
        int foot = lines() - (!isDpcPlus() && actor.part() == Part.MISSILE_1 ? pitch : 0);
        int below = Math.max(0, Math.min(actor.y(), foot - heightOf(actor)) - first);
        return actor.with(draft -> {
            draft.x = Math.max(leftmost, Math.min(actor.x(), rightmost));
            draft.y = first + below / pitch * pitch;
        });
    }

    /** As blocks have it. */
    public int xOf(Actor actor) {
        return settled(actor).x() + xInset(actor);
    }

    /** As blocks have it: that of the top on DPC+, and of the foot on the standard kernel. */
    public int yOf(Actor actor) {
        int top = settled(actor).y();
        if (isDpcPlus()) {
            return top + (actor.part() == Part.MISSILE_1 ? 1 : 0);
        }
        return (top + heightOf(actor)) / step() - (actor.part() == Part.BALL ? 1 : 0);
    }

    /** A kernel has no time to start every sprite on the same line. */
    private int firstLineOf(Part part) {
        return switch (part) {
            case BALL -> 2;
            case PLAYER_0 -> isDpcPlus() ? 0 : 2;
            case MISSILE_0 -> isDpcPlus() ? 0 : 1;
            case MISSILE_1 -> isDpcPlus() ? 1 : 0;
            default -> 0;
        };
    }

    /** Each kind of sprite starts some pixels before its x, and a stretched player one later than a plain one. */
    private int xInset(Actor actor) {
        int inset = !actor.part().isPlayer() ? 1 : stretchOf(actor) > 1 ? -1 : 0;
        return isDpcPlus() ? inset : inset + 1;
    }

    private boolean isDpcPlus() {
        return project.options().isDpcPlus();
    }
}

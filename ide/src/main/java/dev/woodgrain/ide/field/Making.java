package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.ide.words.Words;
import java.util.Collections;
import java.util.List;

/** The things that the user can make and name. */
public enum Making {
    NUMBER,
    BIG_NUMBER,
    FLAG,
    LIST,
    SUBROUTINE,
    FUNCTION,
    ANIMATION,
    PLAYFIELD,
    SCENE,
    MESSAGE,
    TITLE_PAGE,
    TABLE;

    private static final int FRAME_DURATION = 8;

    /** What a dropdown can make. Any other kind of asset is made in its own tab. */
    static List<Making> of(Reference.Target target) {
        return switch (target) {
            case NUMBER -> List.of(NUMBER, BIG_NUMBER);
            case FLAG -> List.of(FLAG);
            case LIST -> List.of(LIST);
            case ANIMATION -> List.of(ANIMATION);
            case PLAYFIELD -> List.of(PLAYFIELD);
            case SCENE -> List.of(SCENE);
            case MESSAGE -> List.of(MESSAGE);
            case TITLE_PAGE -> List.of(TITLE_PAGE);
            case TABLE -> List.of(TABLE);
            case SUBROUTINE -> List.of(SUBROUTINE);
            case FUNCTION -> List.of(FUNCTION);
            default -> List.of();
        };
    }

    /** The words on its button. */
    public String offer() {
        return Words.naming("make", this);
    }

    Named create(String name, int length, Options options) {
        return switch (this) {
            case NUMBER -> Variable.of(name, Variable.Kind.NUMBER);
            case BIG_NUMBER -> Variable.of(name, Variable.Kind.BIG_NUMBER);
            case FLAG -> Variable.of(name, Variable.Kind.FLAG);
            case LIST -> Variable.list(name, length);
            case SCENE -> Scene.empty(Id.fresh(), name);
            case MESSAGE -> Message.of(name, name.substring(0, Math.min(name.length(), Message.LONGEST)));
            case TITLE_PAGE -> new TitlePage(Id.fresh(), name, 0, List.of());
            case TABLE -> DataTable.blank(Id.fresh(), name);
            case SUBROUTINE, FUNCTION -> new Subroutine(Id.fresh(), name, this == FUNCTION, List.of());
            case ANIMATION -> {
                Picture square = new Picture(Collections.nCopies(
                        Animation.WIDTH, String.valueOf(Picture.ON).repeat(Animation.WIDTH)));
                yield new Animation(Id.fresh(), name, List.of(new Animation.Frame(square, FRAME_DURATION)));
            }
            case PLAYFIELD -> Playfield.bordered(name, options);
        };
    }
}

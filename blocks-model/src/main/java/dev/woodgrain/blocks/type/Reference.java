package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A dropdown of things that the user made. It keeps an id, so renaming breaks nothing. */
public record Reference(String key, Target target) implements Field {
    /** What can be picked. */
    public enum Target {
        NUMBER("variable"),
        FLAG("flag"),
        LIST("list"),
        ANIMATION("animation"),
        PLAYFIELD("playfield"),
        TABLE("table"),
        SCENE("scene"),
        SOUND("sound"),
        INSTRUMENT("instrument"),
        SONG("song"),
        MESSAGE("message"),
        TITLE_PAGE("title page"),
        TITLE_PICTURE("title picture"),
        SUBROUTINE("subroutine"),
        FUNCTION("function"),
        PARAMETER("parameter");

        private final String noun;

        Target(String noun) {
            this.noun = noun;
        }

        public String noun() {
            return noun;
        }

        public List<? extends Named> choices(Project project) {
            return switch (this) {
                case NUMBER -> variables(project, Set.of(Variable.Kind.NUMBER, Variable.Kind.BIG_NUMBER));
                case FLAG -> variables(project, Set.of(Variable.Kind.FLAG));
                case LIST -> variables(project, Set.of(Variable.Kind.LIST));
                case ANIMATION -> project.assets(Animation.class);
                case PLAYFIELD -> project.assets(Playfield.class);
                case TABLE -> project.assets(DataTable.class);
                case SCENE -> project.assets(Scene.class);
                case SOUND -> project.assets(Sound.class);
                case INSTRUMENT ->
                    project.assets(Sound.class).stream()
                            .filter(Sound::isForMusic)
                            .toList();
                case SONG -> project.assets(Song.class);
                case MESSAGE -> project.assets(Message.class);
                case TITLE_PAGE -> project.assets(TitlePage.class);
                case TITLE_PICTURE -> project.assets(TitlePicture.class);
                case SUBROUTINE -> project.subroutines();
                case FUNCTION ->
                    project.subroutines().stream()
                            .filter(Subroutine::isFunction)
                            .toList();
                case PARAMETER -> project.parameters();
            };
        }

        private static List<Variable> variables(Project project, Set<Variable.Kind> kinds) {
            return project.variables().stream()
                    .filter(variable -> kinds.contains(variable.kind()))
                    .toList();
        }
    }

    public static Reference to(Target target) {
        return new Reference(target.noun(), target);
    }

    public Id in(Block block) {
        return new Id(stored(block));
    }

    public Block pointedAt(Named picked, Block block) {
        return block.withField(key, picked.id().value());
    }

    @Override
    public String initial() {
        return "";
    }

    @Override
    public String shown(Block block, Project project) {
        return find(block, project).map(Named::name).orElse("which " + target.noun() + "?");
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        if (find(value, project).isPresent()) {
            return Optional.empty();
        }
        String cause = value.isEmpty()
                ? "No " + target.noun() + " is picked here."
                : "The " + target.noun() + " that this block used is gone.";
        return Optional.of(new Complaint(cause, "Pick one from the block’s list, or make a new one."));
    }

    Optional<? extends Named> find(Block block, Project project) {
        return find(stored(block), project);
    }

    private Optional<? extends Named> find(String value, Project project) {
        return target.choices(project).stream()
                .filter(named -> named.id().value().equals(value))
                .findFirst();
    }
}
